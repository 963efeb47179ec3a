package io.shobu.internal.board;

/** Counts the sequences of legal turns of a given length, twins included. It caches nothing. */
public final class Perft {
  private final int[][] turnsByDepth;
  private final TwoTurnCounter lastTwoLevels = new TwoTurnCounter();

  private Perft(int depth) {
    turnsByDepth = new int[depth + 1][Turns.MAX_PER_POSITION];
  }

  /** The number of ways to play {@code depth} turns from a position. */
  public static long count(long mine, long theirs, int side, int depth) {
    if (depth == 0) {
      return 1;
    }
    return side == 0
        ? new Perft(depth).visit(mine, theirs, depth)
        : new Perft(depth).visit(Bits.swapHomes(mine), Bits.swapHomes(theirs), depth);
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
      long nextMover = Bits.swapHomes(Turns.rivalAfter(theirs, turns[i]));
      long nextRival = Bits.swapHomes(Turns.moverAfter(mine, turns[i]));
      total += visit(nextMover, nextRival, depth - 1);
    }
    return total;
  }
}
