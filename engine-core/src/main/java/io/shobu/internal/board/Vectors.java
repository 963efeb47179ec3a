package io.shobu.internal.board;

/**
 * The 16 ways to slide: vector = direction + 8 × (length − 1), with directions clockwise from
 * north. A set of vectors is a 16-bit mask.
 */
public final class Vectors {
  public static final int DIRECTIONS = 8;
  public static final int COUNT = 16;
  public static final int ALL = 0xFFFF;

  private static final int[] FILE_STEP = {0, 1, 1, 1, 0, -1, -1, -1};
  private static final int[] RANK_STEP = {1, 1, 0, -1, -1, -1, 0, 1};

  /** A shove of two squares looks three ahead. */
  private static final int MAX_REACH = 3;

  private static final int[] STRIDE = strides();
  private static final long[] ROOM = rooms();

  private Vectors() {}

  /** The vector that moves a stone by these files and ranks, or −1 if none does. */
  public static int spanning(int files, int ranks) {
    for (int vector = 0; vector < COUNT; vector++) {
      int length = length(vector);
      if (fileStep(vector) * length == files && rankStep(vector) * length == ranks) {
        return vector;
      }
    }
    return -1;
  }

  /** The union of four sets of vectors, one for each board. */
  public static int onAnyBoard(long byBoard) {
    int folded = (int) (byBoard | byBoard >>> Integer.SIZE);
    return (folded | folded >>> COUNT) & ALL;
  }

  public static int direction(int vector) {
    return vector & (DIRECTIONS - 1);
  }

  public static int length(int vector) {
    return (vector >>> 3) + 1;
  }

  public static int fileStep(int vector) {
    return FILE_STEP[direction(vector)];
  }

  public static int rankStep(int vector) {
    return RANK_STEP[direction(vector)];
  }

  /** How much one step adds to a square's number. */
  public static int stride(int vector) {
    return STRIDE[direction(vector)];
  }

  /** How much the whole slide adds to a square's number. */
  public static int offset(int vector) {
    return stride(vector) << (vector >>> 3);
  }

  /** The squares with at least this many steps of their own board ahead of them. */
  public static long room(int vector, int steps) {
    return ROOM[steps * DIRECTIONS + direction(vector)];
  }

  private static int[] strides() {
    int[] strides = new int[DIRECTIONS];
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      strides[direction] = Bits.BOARD_WIDTH * RANK_STEP[direction] + FILE_STEP[direction];
    }
    return strides;
  }

  private static long[] rooms() {
    long[] rooms = new long[(MAX_REACH + 1) * DIRECTIONS];
    for (int index = 0; index < rooms.length; index++) {
      int steps = index / DIRECTIONS;
      for (int square = 0; square < Bits.SQUARES; square++) {
        int file = square % Bits.BOARD_WIDTH + steps * fileStep(index);
        int rank = square / Bits.BOARD_WIDTH % Bits.BOARD_WIDTH + steps * rankStep(index);
        if (file >= 0 && file < Bits.BOARD_WIDTH && rank >= 0 && rank < Bits.BOARD_WIDTH) {
          rooms[index] |= 1L << square;
        }
      }
    }
    return rooms;
  }
}
