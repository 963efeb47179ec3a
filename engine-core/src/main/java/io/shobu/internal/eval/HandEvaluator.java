package io.shobu.internal.eval;

import io.shobu.internal.board.AttackMasks;
import io.shobu.internal.board.Bits;
import io.shobu.internal.board.BoardState;
import io.shobu.internal.board.PackedSlides;

/** A hand-written evaluation. It plays the games from which the first network learns. */
public final class HandEvaluator implements Evaluator {
  /** By stones left on a board. Each one lost hurts more, since one empty board loses the game. */
  private static final int[] STONES = {0, 0, 240, 370, 450};

  private static final long CENTRE = 0x0660_0660_0660_0660L;
  private static final long CORNERS = 0x9009_9009_9009_9009L;
  private static final int CENTRE_STONE = 16;
  private static final int CORNER_STONE = -6;
  private static final int OPEN_VECTOR = 8;
  private static final int EXPOSED_OPPONENT = 12;
  private static final int SHOVE_OFF = 16;
  private static final int TEMPO = 25;
  private static final int SHOVE_OFF_ODDS = 8;

  @Override
  public int evaluate(BoardState position) {
    return TEMPO
        + worth(position.mine(), position.mover())
        - worth(position.theirs(), position.opponent());
  }

  /** Favours shove-offs, and more so the fewer stones are left on their board. */
  @Override
  public void rateSlides(BoardState position, RatedSlides slides) {
    slides.fill(position, HandEvaluator::rating);
  }

  private static int rating(BoardState position, int slide) {
    int defenders = Bits.countOn(position.theirs(), Bits.boardOf(PackedSlides.from(slide)));
    return PackedSlides.kind(slide) == PackedSlides.SHOVE_OFF
        ? (SHOVE_OFF_ODDS - defenders) * RatedSlides.ONE
        : 0;
  }

  private static int worth(long stones, AttackMasks masks) {
    int material = 0;
    for (int board = 0; board < Bits.BOARDS; board++) {
      material += STONES[Bits.countOn(stones, board)];
    }
    return material
        + CENTRE_STONE * Long.bitCount(stones & CENTRE)
        + CORNER_STONE * Long.bitCount(stones & CORNERS)
        + OPEN_VECTOR * Integer.bitCount((int) masks.open())
        + EXPOSED_OPPONENT * Long.bitCount(masks.victims())
        + SHOVE_OFF * Long.bitCount(masks.shoveOffs());
  }
}
