package io.shobu.internal.board;

/**
 * One board as its 18 lanes: 4 ranks, 4 files, and the 10 diagonals of two or more squares. A slide
 * stays in one lane, so whatever is true of a board's slides can be added up from a small table
 * with one entry for each lane and each pattern of stones in it.
 *
 * <p>A pattern is a number in base 3 with a digit a square: 0 empty, 1 the mover's, 2 the
 * opponent's. The lanes come in two groups of nine, and a group's patterns are packed in one long.
 */
public final class Lanes {
  public static final int GROUPS = 2;
  public static final int PER_GROUP = 9;
  public static final int COUNT = GROUPS * PER_GROUP;
  public static final int PATTERNS = 81;

  /** The size of a table that {@link #entry} indexes. */
  public static final int ENTRIES = COUNT * PATTERNS;

  private static final int PATTERN_BITS = 7;
  private static final int PATTERN_MASK = (1 << PATTERN_BITS) - 1;
  private static final int BYTE_VALUES = 256;
  private static final int BASE = 3;

  /** The squares of each lane. The four of two squares come last. */
  private static final int[] SQUARES = {
    0x000F, 0x00F0, 0x0F00, 0xF000, 0x1111, 0x2222, 0x4444, 0x8888, 0x8421,
    0x1248, 0x0842, 0x4210, 0x0124, 0x2480, 0x0084, 0x2100, 0x0012, 0x4800
  };

  /** By group, half of the board and the stones in that half: their digits in each lane. */
  private static final long[] DIGITS = digits();

  private Lanes() {}

  /** The patterns of one group of lanes, on a board given as two 16-bit sets of stones. */
  public static long patterns(int group, int mine, int theirs) {
    return digitsOf(group, mine) + 2 * digitsOf(group, theirs);
  }

  /** The table entry of a group's {@code index}th lane, given that group's {@link #patterns}. */
  public static int entry(int group, int index, long patterns) {
    int pattern = (int) (patterns >>> (index * PATTERN_BITS)) & PATTERN_MASK;
    return (group * PER_GROUP + index) * PATTERNS + pattern;
  }

  /** The entry that other stones give the lane of an entry. */
  static int entryOf(int entry, int mine, int theirs) {
    int group = entry / PATTERNS / PER_GROUP;
    return entry(group, entry / PATTERNS % PER_GROUP, patterns(group, mine, theirs));
  }

  /** The squares of an entry's lane. */
  public static int squares(int entry) {
    return SQUARES[entry / PATTERNS];
  }

  /** The mover's stones in an entry's pattern. */
  public static int mine(int entry) {
    return squaresWithDigit(entry, 1);
  }

  /** The opponent's stones in an entry's pattern. */
  public static int theirs(int entry) {
    return squaresWithDigit(entry, 2);
  }

  /** The squares of an entry's lane from which a slide with this vector runs along the lane. */
  public static long along(int entry, int vector) {
    long lane = squares(entry);
    return lane & Vectors.room(vector, 1) & Long.rotateRight(lane, Vectors.stride(vector));
  }

  private static int squaresWithDigit(int entry, int digit) {
    int found = 0;
    int pattern = entry % PATTERNS;
    for (int rest = squares(entry); rest != 0; rest &= rest - 1) {
      found |= pattern % BASE == digit ? Integer.lowestOneBit(rest) : 0;
      pattern /= BASE;
    }
    return found;
  }

  private static long digitsOf(int group, int stones) {
    int base = group * 2 * BYTE_VALUES;
    return DIGITS[base + (stones & 0xFF)] + DIGITS[base + BYTE_VALUES + (stones >>> 8 & 0xFF)];
  }

  private static long[] digits() {
    long[] digits = new long[GROUPS * 2 * BYTE_VALUES];
    for (int i = 0; i < digits.length; i++) {
      int group = i / (2 * BYTE_VALUES);
      int stones = (i % BYTE_VALUES) << (i / BYTE_VALUES % 2 * Byte.SIZE);
      for (int index = 0; index < PER_GROUP; index++) {
        long weight = 1L << (index * PATTERN_BITS);
        for (int rest = SQUARES[group * PER_GROUP + index]; rest != 0; rest &= rest - 1) {
          digits[i] += (stones & Integer.lowestOneBit(rest)) != 0 ? weight : 0;
          weight *= BASE;
        }
      }
    }
    return digits;
  }
}
