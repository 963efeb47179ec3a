package io.shobu.internal.search.ordering;

import io.shobu.internal.board.Bits;
import io.shobu.internal.board.BoardState;
import io.shobu.internal.board.Slides;
import io.shobu.internal.board.Turns;
import io.shobu.internal.board.Vectors;
import java.util.Arrays;

/**
 * The history heuristic: how well each slide has done lately for one side. A turn is judged by the
 * sum of its two slides, so what one turn teaches carries over to every turn that shares a half
 * with it.
 */
public final class History {
  /** No slide's value is further from zero than this. */
  public static final int LIMIT = 4096;

  private static final int SLIDES = Vectors.COUNT * Bits.SQUARES;
  private static final int QUIET_ATTACKS = SLIDES;

  private final short[] values = new short[3 * SLIDES];

  public void clear() {
    Arrays.fill(values, (short) 0);
  }

  int passive(int from, int vector) {
    return values[vector * Bits.SQUARES + from];
  }

  /** {@code shoves} is 1 or 0 rather than a boolean, which would cost a branch. */
  int attack(int from, int vector, int shoves) {
    return values[attackIndex(from, vector, shoves)];
  }

  /** Adds a bonus, or with a negative one a penalty, to the two slides of a turn. */
  public void reward(BoardState position, int turn, int passiveBonus, int attackBonus) {
    int vector = Turns.vector(turn);
    int from = Turns.aggressive(turn);
    int shoves = Long.bitCount(Slides.path(1L << from, vector) & position.theirs());
    update(vector * Bits.SQUARES + Turns.passive(turn), passiveBonus);
    update(attackIndex(from, vector, shoves), attackBonus);
  }

  /** The nearer a value is to the limit, the less it moves that way. */
  private void update(int index, int bonus) {
    values[index] = (short) (values[index] + bonus - values[index] * Math.abs(bonus) / LIMIT);
  }

  private static int attackIndex(int from, int vector, int shoves) {
    return QUIET_ATTACKS + shoves * SLIDES + vector * Bits.SQUARES + from;
  }
}
