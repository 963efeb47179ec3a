package io.shobu.internal.eval;

import io.shobu.internal.board.Bits;
import io.shobu.internal.board.Reach;
import io.shobu.internal.board.Survey;

/** A hand-written evaluation. It plays the games from which the first network learns. */
public final class HandEvaluator implements Evaluator {
  /** By stones left on a board. Each one lost hurts more, since one empty board loses the game. */
  private static final int[] STONES = {0, 0, 240, 370, 450};

  private static final long CENTRE = 0x0660_0660_0660_0660L;
  private static final long CORNERS = 0x9009_9009_9009_9009L;
  private static final int CENTRE_STONE = 16;
  private static final int CORNER_STONE = -6;
  private static final int OPEN_VECTOR = 8;
  private static final int EXPOSED_RIVAL = 12;
  private static final int SHOVE_OFF = 16;
  private static final int TEMPO = 25;

  @Override
  public int evaluate(Survey position) {
    return TEMPO
        + worth(position.mine(), position.mover())
        - worth(position.theirs(), position.rival());
  }

  private static int worth(long stones, Reach reach) {
    int material = 0;
    for (int board = 0; board < Bits.BOARDS; board++) {
      material += STONES[Bits.countOn(stones, board)];
    }
    return material
        + CENTRE_STONE * Long.bitCount(stones & CENTRE)
        + CORNER_STONE * Long.bitCount(stones & CORNERS)
        + OPEN_VECTOR * Integer.bitCount((int) reach.open())
        + EXPOSED_RIVAL * Long.bitCount(reach.victims())
        + SHOVE_OFF * Long.bitCount(reach.shoveOffs());
  }
}
