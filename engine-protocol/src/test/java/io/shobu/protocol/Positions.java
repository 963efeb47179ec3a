package io.shobu.protocol;

/** Positions that the tests of several protocols use. */
public final class Positions {
  public static final String START = "WWWW/4/4/BBBB|WWWW/4/4/BBBB|WWWW/4/4/BBBB|WWWW/4/4/BBBB b 0";

  /** Black wins with {@link #WINNING_TURN} or one other. */
  public static final String WIN_IN_ONE =
      "1W2/2B1/4/2B1|4/2B1/1W2/4|WW2/3B/3B/B2B|3B/BB2/B2W/4 b 40";

  public static final String WINNING_TURN = "0c3a1:1c3a1";

  /** White has no stone on board 1. */
  public static final String BLACK_HAS_WON = "W3/4/4/B3|4/1B2/4/4|W3/4/4/B3|W3/4/4/B3 w 9";

  /** Black is to move, and its stones on both home boards are walled in. */
  public static final String BLACK_IS_STUCK = "BW2/WW2/4/4|2WB/2WW/4/4|W3/4/4/B3|W3/4/4/B3 b 0";

  /** 344 legal turns, the most that hill climbing has found. */
  public static final String WIDEST = "W3/4/BBBB/4|W3/4/BBBB/4|4/4/BBBB/W3|4/4/BBBB/W3 b 0";

  private Positions() {}
}
