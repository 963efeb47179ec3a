package io.shobu.internal.solve;

import com.google.common.collect.ImmutableSet;
import io.shobu.internal.board.BoardState;
import io.shobu.internal.board.Hashing;
import io.shobu.internal.board.Turns;
import io.shobu.internal.solve.ProofTask.Stones;
import java.util.Arrays;

/**
 * What has been proved about positions. A slot holds the whole position rather than a hash of it,
 * so that no collision can spoil a proof, and its fact stays true for every later search with the
 * same drawn positions.
 *
 * <p>A fact is about one goal of the mover: to win within some turns, or to hold out for some. It
 * has the hardest count at which the goal was met, with the turn that meets it, and the easiest at
 * which it was not. A count of 0 is not known. {@link BestFirstSearch} adds an estimate of what a
 * proof would still cost, which only guides it.
 */
final class ProofTable {
  static final long WIN = 1L << 32;
  static final long HOLD = 1L << 33;
  static final int MAX_COUNT = 0xFF;

  private static final int LONGS_PER_MEGABYTE = (1 << 20) / Long.BYTES;
  private static final int SLOT_LONGS = 3;
  private static final int BUCKET_LONGS = 2 * SLOT_LONGS;
  private static final int MET_SHIFT = 16;
  private static final int FAILED_SHIFT = 24;
  private static final long COUNT_MASK = MAX_COUNT;

  /** Above the goal come the binary logarithm of the nodes spent, and the estimate. */
  private static final int WORK_SHIFT = 34;

  private static final int WORK_MASK = 0x1F;
  private static final int ESTIMATE_SHIFT = 39;

  /** An estimate is a positive float without this many of its lowest bits. */
  private static final int ESTIMATE_DROPPED_BITS = 6;

  /** The mover's stones, the opponent's, the fact. */
  private final long[] slots;

  private final int buckets;
  private Stones[] drawn = {};

  ProofTable(int megabytes) {
    slots = new long[megabytes * LONGS_PER_MEGABYTE];
    buckets = slots.length / BUCKET_LONGS;
  }

  /** Sets the positions that draw the game. What was proved with others is forgotten. */
  void setDrawn(ImmutableSet<Stones> positions) {
    if (!positions.equals(ImmutableSet.copyOf(drawn))) {
      drawn = positions.toArray(Stones[]::new);
      clear();
    }
  }

  /** Whether a turn that leads to a position draws the game. */
  boolean isDrawn(BoardState position) {
    for (Stones stones : drawn) {
      if (stones.areIn(position)) {
        return true;
      }
    }
    return false;
  }

  void clear() {
    Arrays.fill(slots, 0);
  }

  static int turn(long fact) {
    return (int) fact & Turns.MASK;
  }

  static int metAt(long fact) {
    return (int) (fact >>> MET_SHIFT & COUNT_MASK);
  }

  static int failedAt(long fact) {
    return (int) (fact >>> FAILED_SHIFT & COUNT_MASK);
  }

  /** The fact with a new result: a turn that meets the goal, or {@link Turns#NONE}. */
  static long with(long fact, int turns, int turn) {
    return turn == Turns.NONE
        ? (fact & ~(COUNT_MASK << FAILED_SHIFT)) | (long) turns << FAILED_SHIFT
        : (fact & ~(COUNT_MASK << MET_SHIFT | Turns.MASK)) | (long) turns << MET_SHIFT | turn;
  }

  /** The estimated cost of the proof, or 0 if there is none. */
  static float estimate(long fact) {
    return Float.intBitsToFloat((int) (fact >>> ESTIMATE_SHIFT) << ESTIMATE_DROPPED_BITS);
  }

  /** The fact with a new estimate, after a search of so many nodes. */
  static long withEstimate(long fact, float estimate, long nodes) {
    int spent = Math.min(Long.SIZE - Long.numberOfLeadingZeros(nodes), WORK_MASK);
    return (fact & ~(-1L << WORK_SHIFT))
        | (long) Math.max(spent, work(fact)) << WORK_SHIFT
        | (long) (Float.floatToRawIntBits(estimate) >>> ESTIMATE_DROPPED_BITS) << ESTIMATE_SHIFT;
  }

  /** The fact with a turn to try first, unless it has one that is known to meet its goal. */
  static long withHint(long fact, int turn) {
    return metAt(fact) == 0 ? (fact & ~(long) Turns.MASK) | turn : fact;
  }

  /** What is known of a goal in a position, which may be nothing. */
  long find(BoardState position, long goal) {
    int first = bucketOf(position);
    if (holds(first, position, goal)) {
      return slots[first + 2];
    }
    int second = first + SLOT_LONGS;
    return holds(second, position, goal) ? slots[second + 2] : goal;
  }

  /** The first slot of a bucket keeps the fact that cost more, and the second takes any other. */
  void store(BoardState position, long fact) {
    int first = bucketOf(position);
    boolean replacesFirst =
        holds(first, position, fact & (WIN | HOLD)) || cost(fact) >= cost(slots[first + 2]);
    int slot = replacesFirst ? first : first + SLOT_LONGS;
    slots[slot] = position.mine();
    slots[slot + 1] = theirsAndSide(position);
    slots[slot + 2] = fact;
  }

  private boolean holds(int slot, BoardState position, long goal) {
    return slots[slot] == position.mine()
        && slots[slot + 1] == theirsAndSide(position)
        && (slots[slot + 2] & goal) != 0;
  }

  /**
   * A position and its image with the colours swapped share their facts, unless a draw may tell
   * them apart. White's is then marked by inverting these bits, which no real position looks like.
   */
  private long theirsAndSide(BoardState position) {
    return drawn.length > 0 && position.side() == 1 ? ~position.theirs() : position.theirs();
  }

  private static int cost(long fact) {
    return Math.max(metAt(fact), failedAt(fact)) + work(fact);
  }

  private static int work(long fact) {
    return (int) (fact >>> WORK_SHIFT) & WORK_MASK;
  }

  private int bucketOf(BoardState position) {
    long hash = Hashing.of(position.mine(), position.theirs());
    return (int) (((hash >>> Integer.SIZE) * buckets) >>> Integer.SIZE) * BUCKET_LONGS;
  }
}
