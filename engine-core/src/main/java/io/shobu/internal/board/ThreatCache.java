package io.shobu.internal.board;

/**
 * Remembers both sides' {@link Threats} by board. A turn changes two boards, and the same changed
 * boards recur all over a search tree. One thread may use a cache at a time.
 */
public final class ThreatCache {
  private static final int INDEX_BITS = 13;
  private static final int SLOT_LONGS = 3;
  private static final int GOLDEN_RATIO = 0x9E37_79B1;

  /** A key and the two sides' threats. A fresh slot is right for the board with no stones. */
  private final long[] slots = new long[SLOT_LONGS << INDEX_BITS];

  /** One board's stones in an int: the mover's in the low half, the opponent's in the high. */
  public static int key(long mine, long theirs, int board) {
    return Bits.on(mine, board) | Bits.on(theirs, board) << Bits.BOARD_SQUARES;
  }

  /** Spreads keys evenly over {@code 1 << bits} places. */
  public static int spread(int key, int bits) {
    return ((key ^ key >>> 15) * GOLDEN_RATIO) >>> (Integer.SIZE - bits);
  }

  /**
   * Writes one board's threats to {@code out}: the mover's at {@code at}, the opponent's four on.
   */
  void lookUp(int mine, int theirs, long[] out, int at) {
    // One slot serves a board whichever side is to move.
    int high = Math.max(mine, theirs);
    int low = Math.min(mine, theirs);
    int key = high | low << Bits.BOARD_SQUARES;
    int slot = spread(key, INDEX_BITS) * SLOT_LONGS;
    if (slots[slot] != key) {
      slots[slot] = key;
      Threats.ofBothSides(high, low, slots, slot + 1);
    }
    int moverIsLow = (mine - theirs) >>> (Integer.SIZE - 1);
    out[at] = slots[slot + 1 + moverIsLow];
    out[at + Bits.BOARDS] = slots[slot + 2 - moverIsLow];
  }
}
