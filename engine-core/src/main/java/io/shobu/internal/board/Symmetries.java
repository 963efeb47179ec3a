package io.shobu.internal.board;

/**
 * The 16 symmetries of the game: the square's eight, on all boards at once, times dark exchanged
 * with light. Symmetry 0 changes nothing.
 */
public final class Symmetries {
  public static final int COUNT = 16;

  private static final int MIRROR_FILES = 1;
  private static final int MIRROR_RANKS = 2;

  /** Exchanges files and ranks. */
  public static final int TRANSPOSE = 4;

  private static final int SWAP_COLOURS = 8;

  private Symmetries() {}

  /** The image of a set of squares. */
  public static long apply(int symmetry, long squares) {
    long image = squares;
    if ((symmetry & MIRROR_FILES) != 0) {
      image = exchange(exchange(image, 0x5555_5555_5555_5555L, 1), 0x3333_3333_3333_3333L, 2);
    }
    if ((symmetry & MIRROR_RANKS) != 0) {
      image = exchange(exchange(image, 0x0F0F_0F0F_0F0F_0F0FL, 4), 0x00FF_00FF_00FF_00FFL, 8);
    }
    if ((symmetry & TRANSPOSE) != 0) {
      image = exchange(exchange(image, 0x0A0A_0A0A_0A0A_0A0AL, 3), 0x00CC_00CC_00CC_00CCL, 6);
    }
    if ((symmetry & SWAP_COLOURS) != 0) {
      image = exchange(image, Bits.DARK, Bits.BOARD_SQUARES);
    }
    return image;
  }

  /** The symmetry that undoes one. A transposition turns a mirror of files into one of ranks. */
  public static int inverse(int symmetry) {
    int mirrors = symmetry & (MIRROR_FILES | MIRROR_RANKS);
    boolean isRotation = (symmetry & TRANSPOSE) != 0 && Integer.bitCount(mirrors) == 1;
    return isRotation ? symmetry ^ (MIRROR_FILES | MIRROR_RANKS) : symmetry;
  }

  /** The first symmetry that gives the least image of two sets of stones. */
  public static int toCanonical(long first, long second) {
    int best = 0;
    for (int symmetry = 1; symmetry < COUNT; symmetry++) {
      int order = Long.compare(apply(symmetry, first), apply(best, first));
      if (order < 0 || (order == 0 && apply(symmetry, second) < apply(best, second))) {
        best = symmetry;
      }
    }
    return best;
  }

  /** The image of a packed turn. */
  public static int applyToTurn(int symmetry, int turn) {
    int passive = applyToSquare(symmetry, Turns.passive(turn));
    int end = applyToSquare(symmetry, Turns.passive(turn) + Vectors.offset(Turns.vector(turn)));
    int files = end % Bits.BOARD_WIDTH - passive % Bits.BOARD_WIDTH;
    int ranks = end / Bits.BOARD_WIDTH - passive / Bits.BOARD_WIDTH;
    int aggressive = applyToSquare(symmetry, Turns.aggressive(turn));
    return Turns.pack(passive, aggressive, Vectors.spanning(files, ranks));
  }

  public static int applyToSquare(int symmetry, int square) {
    return Long.numberOfTrailingZeros(apply(symmetry, 1L << square));
  }

  /** Exchanges each bit of the mask with the bit {@code distance} places above it. */
  private static long exchange(long bits, long mask, int distance) {
    long differing = ((bits >>> distance) ^ bits) & mask;
    return bits ^ differing ^ (differing << distance);
  }
}
