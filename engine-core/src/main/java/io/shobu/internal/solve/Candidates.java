package io.shobu.internal.solve;

import io.shobu.internal.board.Bits;
import io.shobu.internal.board.BoardState;
import io.shobu.internal.board.Slides;
import io.shobu.internal.board.Turns;
import io.shobu.internal.board.Vectors;
import io.shobu.internal.eval.Evaluator;
import java.util.Arrays;

/**
 * Hands out every turn of one position, twins once. Most positions need only the first few, so
 * turns are made a vector at a time unless they have to be ranked.
 */
final class Candidates {
  /** A check leaves the opponent few turns, so it is the cheapest turn to be right about. */
  private static final int CHECK_BONUS = 600;

  private static final int WORST = -2 * Evaluator.LIMIT;

  private final int[] turns = new int[Turns.MAX_PER_POSITION];
  private long mine;
  private long theirs;
  private int vectorsLeft;
  private int count;

  void start(BoardState position) {
    mine = position.mine();
    theirs = position.theirs();
    vectorsLeft = Vectors.onAnyBoard(position.mover().attacks());
    count = 0;
  }

  /** Like {@link #start}, with the most promising turns first. No turn may win at once. */
  void startRanked(BoardState position, BoardState scratch, Evaluator evaluator) {
    start(position);
    while (vectorsLeft != 0) {
      addNextVector();
    }
    for (int i = 0; i < count; i++) {
      scratch.setAfter(position, turns[i]);
      turns[i] |= orderingScore(scratch, evaluator) << Turns.BITS;
    }
    Arrays.sort(turns, 0, count);
  }

  /** The next turn, or {@link Turns#NONE} after the last. */
  int next() {
    while (count == 0) {
      if (vectorsLeft == 0) {
        return Turns.NONE;
      }
      addNextVector();
    }
    return turns[--count] & Turns.MASK;
  }

  private static int orderingScore(BoardState after, Evaluator evaluator) {
    if (after.canWinNow()) {
      return WORST;
    }
    return (after.checks() != 0 ? CHECK_BONUS : 0) - evaluator.evaluate(after);
  }

  private void addNextVector() {
    int vector = Integer.numberOfTrailingZeros(vectorsLeft);
    vectorsLeft &= vectorsLeft - 1;
    long quiet = Slides.quiet(mine, theirs, vector);
    long attackers = Turns.distinctAttackers(quiet, Slides.shoving(mine, theirs, vector));
    for (long passives = quiet & Bits.home(0); passives != 0; passives &= passives - 1) {
      int passive = Long.numberOfTrailingZeros(passives);
      for (long rest = attackers & Bits.otherColour(passive); rest != 0; rest &= rest - 1) {
        turns[count++] = Turns.pack(passive, Long.numberOfTrailingZeros(rest), vector);
      }
    }
  }
}
