package io.shobu.bench.jmh;

import io.shobu.internal.board.Bits;
import io.shobu.internal.board.BoardState;
import io.shobu.internal.board.ThreatCache;
import io.shobu.internal.board.Turns;
import java.util.Random;

/**
 * Unfinished positions from seeded random games, in the mover's view, with a legal turn for each.
 */
final class Sample {
  /** Too many for the processor to learn their branches by heart. */
  static final int SIZE = 4096;

  /** Random games last far longer than real ones. */
  private static final int TURNS_PER_GAME = 40;

  final long[] mine = new long[SIZE];
  final long[] theirs = new long[SIZE];
  final int[] turns = new int[SIZE];

  Sample() {
    Random random = new Random(1);
    BoardState position = new BoardState(new ThreatCache());
    int[] legal = new int[Turns.MAX_PER_POSITION];
    for (int i = 0; i < SIZE; i++) {
      if (i % TURNS_PER_GAME == 0 || position.isLost()) {
        position.set(Bits.BLACK_START, Bits.WHITE_START);
      }
      mine[i] = position.mine();
      theirs[i] = position.theirs();
      turns[i] = legal[random.nextInt(Turns.generate(mine[i], theirs[i], 0, legal))];
      position.setAfter(position, turns[i]);
    }
  }
}
