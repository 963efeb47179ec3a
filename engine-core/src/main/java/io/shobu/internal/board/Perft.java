package io.shobu.internal.board;

import static com.google.common.base.Preconditions.checkArgument;

/** Counts the sequences of legal turns of a given length, twins included. It caches nothing. */
public final class Perft {
  /** Deeper than any position with a choice of turns can be counted in a lifetime. */
  private static final int MAX_DEPTH = 20;

  private final int[][] turnsByDepth;
  private final TwoTurnCounter lastTwoLevels = new TwoTurnCounter();

  private Perft(int depth) {
    turnsByDepth = new int[depth + 1][Turns.MAX_PER_POSITION];
  }

  /** The number of ways to play {@code depth} turns from a position. */
  public static long count(long mine, long theirs, int side, int depth) {
    checkArgument(
        depth >= 0 && depth <= MAX_DEPTH,
        "the depth must be from 0 to %s, not %s",
        MAX_DEPTH,
        depth);
    if (depth == 0) {
      return 1;
    }
    return new Perft(depth).visit(Bits.viewOf(side, mine), Bits.viewOf(side, theirs), depth);
  }

  /** The mover's home boards are always 0 and 1 here. */
  private long visit(long mine, long theirs, int depth) {
    if (depth == 2) {
      return lastTwoLevels.count(mine, theirs);
    }
    int[] turns = turnsByDepth[depth];
    int count = Turns.generate(mine, theirs, 0, turns);
    if (depth == 1) {
      return count;
    }
    long total = 0;
    for (int i = 0; i < count; i++) {
      long nextMover = Bits.swapHomes(Turns.opponentAfter(theirs, turns[i]));
      long nextOpponent = Bits.swapHomes(Turns.moverAfter(mine, turns[i]));
      total += visit(nextMover, nextOpponent, depth - 1);
    }
    return total;
  }
}
