package io.shobu.internal.board;

/**
 * Remembers both sides' {@link Threats} by board. A turn changes two boards, and the same changed
 * boards recur all over a search tree. One thread may use a cache at a time.
 */
public final class ThreatCache {
  private static final int INDEX_BITS = 13;
  private static final int SLOT_LONGS = 3;
  private static final int GOLDEN_RATIO = 0x9E37_79B1;

  /** Key, the mover's threats, the rival's. A fresh slot is right for the board with no stones. */
  private final long[] slots = new long[SLOT_LONGS << INDEX_BITS];

  /** One board's stones in an int: the mover's in the low half, the rival's in the high. */
  public static int key(long mine, long theirs, int board) {
    return Bits.on(mine, board) | Bits.on(theirs, board) << Bits.BOARD_SQUARES;
  }

  /** Spreads keys evenly over {@code 1 << bits} places. */
  public static int spread(int key, int bits) {
    return ((key ^ key >>> 15) * GOLDEN_RATIO) >>> (Integer.SIZE - bits);
  }

  /** Where a board's threats are. The place is good until the next call. */
  int find(int key) {
    int slot = spread(key, INDEX_BITS) * SLOT_LONGS;
    if (slots[slot] != key) {
      fill(slot, key);
    }
    return slot;
  }

  long mine(int slot) {
    return slots[slot + 1];
  }

  long theirs(int slot) {
    return slots[slot + 2];
  }

  private void fill(int slot, int key) {
    int mine = key & Bits.ONE_BOARD;
    int theirs = key >>> Bits.BOARD_SQUARES;
    slots[slot] = key;
    slots[slot + 1] = Threats.of(mine, theirs);
    slots[slot + 2] = Threats.of(theirs, mine);
  }
}
