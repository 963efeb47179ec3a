package io.shobu.internal.eval;

import io.shobu.internal.board.Bits;
import io.shobu.internal.board.Vectors;

/**
 * The layout of the policy's second part: a weight for each thing that a slide can bring about,
 * whichever slide does it. Each slide has one effect of every kind. The rows cannot stand in for
 * these, because no sum of inputs tells whether a shove-off's vector is one that is open.
 */
public final class Effects {
  /** How many kinds there are. A {@link Situation} finds them. */
  public static final int KINDS = 5;

  static final int HOMES = 2;
  static final int VECTOR_COUNTS = Vectors.COUNT + 1;

  /** The ways in which shove-offs can stand before the turn, on one board and on the others. */
  static final int TENSIONS = HOMES * 3 * 2 * 2 * 2;

  /** Whether the opponent could then play a shove-off on the board, by what is exposed there. */
  static final int DANGER = 0;

  /** Whether the mover would threaten one there, by the kind of slide. */
  static final int THREAT = DANGER + TENSIONS * Bits.MAX_STONES * Situation.DANGERS;

  /** Whether the board's passive slides allow a shove-off on the other colour, before and after. */
  static final int SUPPORT = THREAT + TENSIONS * Bits.MAX_STONES * Situation.THREATS;

  /** How many shoves they allow there, before and after. */
  static final int REACH = SUPPORT + TENSIONS * Situation.SUPPORTS * Situation.SUPPORTS;

  /** Danger and threat again, by the stones that are left here and on the weakest boards. */
  static final int STAKES = REACH + HOMES * VECTOR_COUNTS * VECTOR_COUNTS;

  private static final int END = STAKES + Inputs.BUCKETS * Inputs.BUCKETS * Situation.THREATS;

  /** A power of two, so that masking an index can stand in for checking it. */
  public static final int COUNT = Integer.highestOneBit(END) * 2;

  private Effects() {}
}
