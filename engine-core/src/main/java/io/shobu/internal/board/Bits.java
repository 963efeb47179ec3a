package io.shobu.internal.board;

/**
 * Sets of squares in a long: bit = 16 × board + 4 × rank + file, all counted from 0. A side is 0
 * for Black and 1 for White.
 */
public final class Bits {
  public static final int BOARDS = 4;
  public static final int BOARD_WIDTH = 4;
  public static final int BOARD_SQUARES = 16;
  public static final int SQUARES = 64;
  public static final int MAX_STONES = 4;

  /** The squares of board 0; also the mask for one board shifted down to the low bits. */
  public static final int ONE_BOARD = 0xFFFF;

  public static final long DARK = 0x0000_FFFF_0000_FFFFL;
  public static final long LIGHT = ~DARK;
  public static final long BLACK_START = 0x000F_000F_000F_000FL;
  public static final long WHITE_START = 0xF000_F000_F000_F000L;

  private static final long BLACK_HOME = 0xFFFF_FFFFL;
  private static final long FIRST_SQUARES = 0x0001_0001_0001_0001L;
  private static final long LAST_SQUARES = 0x8000_8000_8000_8000L;

  private Bits() {}

  /** The squares of a side's two home boards. */
  public static long home(int side) {
    return BLACK_HOME << (side * Integer.SIZE);
  }

  /** The squares of one board. */
  public static long board(int board) {
    return (long) ONE_BOARD << (board * BOARD_SQUARES);
  }

  /** The board that a square is on. */
  public static int boardOf(int square) {
    return square >>> 4;
  }

  /** The squares of the two boards that differ in colour from the board of this square. */
  public static long otherColour(int square) {
    return LIGHT >>> (square & BOARD_SQUARES);
  }

  /** One board's part of a set, shifted down to the low 16 bits. */
  public static int on(long squares, int board) {
    return (int) (squares >>> (board * BOARD_SQUARES)) & ONE_BOARD;
  }

  /** How many of the squares are on one board. */
  public static int countOn(long squares, int board) {
    return Integer.bitCount(on(squares, board));
  }

  /** Whether a square is in a set. */
  public static boolean has(long squares, int square) {
    return (squares >>> square & 1) != 0;
  }

  /** Whether some board holds none of these stones. */
  public static boolean hasEmptyBoard(long stones) {
    // Subtracting 1 from each board borrows through its top bit only if the board is empty.
    return ((stones - FIRST_SQUARES) & ~stones & LAST_SQUARES) != 0;
  }

  /** The squares of the boards that hold only one of these stones, given that none is empty. */
  public static long boardsWithOne(long stones) {
    long allButOne = stones & (stones - FIRST_SQUARES);
    long crowded = (((allButOne & ~LAST_SQUARES) + ~LAST_SQUARES) | allButOne) & LAST_SQUARES;
    return ((crowded ^ LAST_SQUARES) >>> (BOARD_SQUARES - 1)) * ONE_BOARD;
  }

  /** Exchanges the two pairs of home boards, which turns White's view into Black's. */
  public static long swapHomes(long squares) {
    return Long.rotateLeft(squares, Integer.SIZE);
  }

  /** The squares with a side's home boards as 0 and 1. Doing it twice gives the squares back. */
  public static long viewOf(int side, long squares) {
    return Long.rotateLeft(squares, side * Integer.SIZE);
  }
}
