package io.shobu.internal.search.ordering;

import io.shobu.internal.board.BoardState;
import io.shobu.internal.board.PackedSlides;
import java.util.Arrays;

/**
 * The history heuristic: how well each slide has done lately for one side. A turn is judged by the
 * sum of its two slides, so what one turn teaches carries over to every turn that shares a half
 * with it.
 */
public final class History {
  /** No slide's value is further from zero than this. */
  public static final int LIMIT = 4096;

  /** The passive slides come first, and then the attacks. */
  private static final int ATTACKS = PackedSlides.PLACES;

  private final short[] values = new short[ATTACKS + PackedSlides.KINDS * PackedSlides.PLACES];

  public void clear() {
    Arrays.fill(values, (short) 0);
  }

  int passive(int slide) {
    return values[PackedSlides.placeOf(slide)];
  }

  int attack(int slide) {
    return values[ATTACKS + slide];
  }

  /** Adds a bonus, or with a negative one a penalty, to the two slides of a turn. */
  public void reward(BoardState position, int turn, int passiveBonus, int attackBonus) {
    update(PackedSlides.passiveOf(turn), passiveBonus);
    update(ATTACKS + PackedSlides.attackOf(position.theirs(), turn), attackBonus);
  }

  /** The nearer a value is to the limit, the less it moves that way. */
  private void update(int index, int bonus) {
    values[index] = (short) (values[index] + bonus - values[index] * Math.abs(bonus) / LIMIT);
  }
}
