package io.shobu.internal.search;

import io.shobu.internal.board.Hashing;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** The draw rules as they bear on one search, given the game that led to its root. Immutable. */
public final class DrawDetector {
  private static final int UNLIMITED = Integer.MAX_VALUE;

  public static final DrawDetector NONE = new DrawDetector(false, new long[2][0], UNLIMITED);

  /** Nearer the turn limit than this, a position's score depends on how near. */
  private static final int LIMIT_HORIZON = 32;

  /** Each side needs two turns to bring its stones back. */
  private static final int SHORTEST_CYCLE = 4;

  private final boolean repetitionDraws;

  /** By parity of ply, sorted: the hashes of positions that one more occurrence would draw. */
  private final long[][] onceMoreDraws;

  /** Stands for the positions in {@link #onceMoreDraws}, and is 0 if there are none. */
  private final long historySalt;

  private final int pliesLeft;

  private DrawDetector(boolean repetitionDraws, long[][] onceMoreDraws, int pliesLeft) {
    this.repetitionDraws = repetitionDraws;
    this.onceMoreDraws = onceMoreDraws;
    this.pliesLeft = pliesLeft;
    historySalt =
        Arrays.stream(onceMoreDraws).flatMapToLong(Arrays::stream).map(Hashing::mix).sum();
  }

  /**
   * The rules for a search.
   *
   * @param recent hashes of the positions since the last shove-off, the root's first
   * @param repetitions the occurrence of a position that draws, or 0
   * @param pliesLeft turns until the turn limit; with 0 or fewer, play has gone past it and it is
   *     ignored
   */
  public static DrawDetector of(long[] recent, int repetitions, int pliesLeft) {
    long[][] onceMore = new long[2][0];
    if (repetitions > 0) {
      Arrays.setAll(onceMore, parity -> frequent(recent, parity, repetitions - 1));
    }
    return new DrawDetector(repetitions > 0, onceMore, pliesLeft > 0 ? pliesLeft : UNLIMITED);
  }

  /** Whether the game so far can make a position of the search a draw. */
  public boolean dependsOnHistory() {
    return onceMoreDraws[0].length + onceMoreDraws[1].length > 0;
  }

  /** Whether the node at a ply of the stack is a draw, given that its mover has not lost. */
  boolean isDraw(SearchStack stack, int ply) {
    return ply >= pliesLeft || (repetitionDraws && repeats(stack, ply));
  }

  /** Whether a decided score, counted from the root, comes before the turn limit. */
  boolean isBeforeTurnLimit(int score) {
    return Scores.distance(score) <= pliesLeft;
  }

  /**
   * What to mix into a position's key in the table. It keeps apart the scores near the turn limit,
   * and those found when other positions would draw: a win may lead through one that now does.
   */
  long salt(int ply) {
    return historySalt ^ (pliesLeft - ply < LIMIT_HORIZON ? Hashing.mix(pliesLeft - ply) : 0);
  }

  private boolean repeats(SearchStack stack, int ply) {
    long hash = stack.hashAt(ply);
    // A side that can force a cycle inside the tree can force it as often as the rule asks.
    for (int earlier = ply - SHORTEST_CYCLE; earlier >= 0; earlier -= 2) {
      if (stack.hashAt(earlier) == hash) {
        return true;
      }
    }
    long[] known = onceMoreDraws[ply & 1];
    return known.length > 0 && Arrays.binarySearch(known, hash) >= 0;
  }

  private static long[] frequent(long[] recent, int parity, int times) {
    Map<Long, Integer> counts = new HashMap<>();
    long[] found = new long[recent.length];
    int size = 0;
    for (int i = parity; i < recent.length; i += 2) {
      if (counts.merge(recent[i], 1, Integer::sum) == times) {
        found[size++] = recent[i];
      }
    }
    Arrays.sort(found, 0, size);
    return Arrays.copyOf(found, size);
  }
}
