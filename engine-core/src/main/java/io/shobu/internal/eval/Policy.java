package io.shobu.internal.eval;

import com.google.common.primitives.Ints;
import io.shobu.internal.board.AttackMasks;
import io.shobu.internal.board.Bits;
import io.shobu.internal.board.BoardState;
import io.shobu.internal.board.Vectors;

/**
 * The layout of the network's second part, which says how promising each slide is. A turn's log
 * odds of being the best are the sum of its two slides' ratings.
 *
 * <p>Each board is rated on its own, as a sum of rows with a column for each slide. Its inputs are
 * those of {@link Inputs} for that board and three more, and a dark board shares its rows with the
 * light one beside it.
 */
public final class Policy {
  /** The columns of a row. */
  public static final int WIDTH = 128;

  /** The length of an array of ratings, for all four boards. */
  public static final int RATINGS = Bits.BOARDS * WIDTH;

  /** What log odds of 1.0 are in a rating. */
  public static final int ONE = 32;

  /** How many inputs of a board depend on other boards too; always the same. */
  public static final int LINKS = 7;

  public static final int MAX_ON = Inputs.MAX_OF_BOARD + LINKS;

  private static final int VECTOR_OR_NONE = Vectors.COUNT + 1;
  private static final int STAKES = Inputs.PER_BOARD;
  private static final int THREAT = STAKES + Inputs.BUCKETS * Inputs.BUCKETS;
  private static final int SUPPORT = THREAT + VECTOR_OR_NONE;
  static final int PER_HOME = SUPPORT + VECTOR_OR_NONE;

  /** The count of rows: one set for the mover's home boards and one for the opponent's. */
  public static final int COUNT = 2 * PER_HOME;

  /** The squares of the diagonals that cut off a corner, each pair as a set. */
  private static final int[] SHORT_DIAGONALS = {0x0084, 0x2100, 0x0012, 0x4800};

  private static final char[] INDICES = indices(columns());

  private Policy() {}

  /** Where a slide's rating is in an array of {@link #RATINGS}. */
  public static int indexOf(int from, int vector) {
    return INDICES[(vector * Bits.SQUARES + from) & (INDICES.length - 1)];
  }

  /** Lists all of a board's inputs that are on, and returns how many. */
  public static int all(BoardState position, int board, int[] out) {
    links(position, board, Inputs.bucket(position), out);
    Inputs.ofBoard(position, board, baseOf(board), out, LINKS);
    return Inputs.withoutBlanks(out, MAX_ON, PER_HOME);
  }

  /** Lists a board's {@link #LINKS} inputs, given the position's {@link Inputs#bucket}. */
  static void links(BoardState position, int board, int bucket, int[] out) {
    int base = baseOf(board);
    Inputs.linksOf(position, board, base, out, 0);
    int material = Inputs.material(position, board);
    AttackMasks host = board < 2 ? position.mover() : position.opponent();
    long supported = host.shoveOffs() | Bits.swapHomes(host.shoveOffs());
    out[Inputs.LINKS_OF_BOARD] = base + STAKES + material * Inputs.BUCKETS + bucket;
    out[Inputs.LINKS_OF_BOARD + 1] =
        base + THREAT + firstVector(position.opponent().shoveOffs(), board);
    // A shove-off on the other colour needs a passive slide here, which this turn could spoil.
    out[Inputs.LINKS_OF_BOARD + 2] = base + SUPPORT + firstVector(supported, board ^ 1);
  }

  private static char[] indices(byte[] columns) {
    char[] indices = new char[Vectors.COUNT * Bits.SQUARES];
    for (int slide = 0; slide < indices.length; slide++) {
      int from = slide % Bits.SQUARES;
      int column = columns[slide / Bits.SQUARES * Bits.BOARD_SQUARES + from % Bits.BOARD_SQUARES];
      indices[slide] = (char) (Bits.boardOf(from) * WIDTH + column);
    }
    return indices;
  }

  /** The first row of a board. */
  static int baseOf(int board) {
    return (board >>> 1) * PER_HOME;
  }

  private static int firstVector(long vectors, int board) {
    return Integer.numberOfTrailingZeros(Bits.on(vectors, board) | 1 << Vectors.COUNT);
  }

  /**
   * A board has 132 slides. The two along each of its four shortest diagonals are never legal at
   * once, so they share a column, which makes a row a whole number of machine vectors.
   */
  private static byte[] columns() {
    byte[] columns = new byte[Vectors.COUNT * Bits.BOARD_SQUARES];
    int next = SHORT_DIAGONALS.length;
    for (int slide = 0; slide < columns.length; slide++) {
      int vector = slide / Bits.BOARD_SQUARES;
      int from = slide % Bits.BOARD_SQUARES;
      if (Bits.has(Vectors.room(vector, Vectors.length(vector)), from)) {
        int shared =
            Ints.indexOf(SHORT_DIAGONALS, 1 << from | 1 << (from + Vectors.offset(vector)));
        columns[slide] = (byte) (shared >= 0 ? shared : next++);
      }
    }
    return columns;
  }
}
