package io.shobu.internal.eval;

import com.google.common.primitives.Ints;
import io.shobu.internal.board.AttackMasks;
import io.shobu.internal.board.Bits;
import io.shobu.internal.board.BoardState;
import io.shobu.internal.board.PackedSlides;
import io.shobu.internal.board.Vectors;

/**
 * The layout of the policy's first part. A slide's {@linkplain RatedSlides rating} is the sum of
 * its {@link Effects} and of its column in these rows.
 *
 * <p>Each board turns on the rows of its own {@link Inputs}, and a dark board shares its rows with
 * the light one beside it. The rows of the links, which depend on other boards too, cannot be
 * cached and add little to the effects. So they count only in a network that has learned them: one
 * of layout 1, or one trained on from it.
 */
public final class Policy {
  /** The columns of a row. */
  public static final int WIDTH = 128;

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

  private static final byte[] COLUMNS = columns();

  private Policy() {}

  /** The column of a {@linkplain PackedSlides packed slide}. */
  public static int columnOf(int slide) {
    return COLUMNS[
        PackedSlides.vector(slide) * Bits.BOARD_SQUARES + (slide & (Bits.BOARD_SQUARES - 1))];
  }

  /** Whether a row is that of a link. */
  public static boolean isLink(int row) {
    return row % PER_HOME >= Inputs.FIRST_LINK;
  }

  /** Lists all of a board's inputs that are on, with or without its links, and returns how many. */
  public static int all(BoardState position, int board, boolean withLinks, int[] out) {
    Inputs.ofBoard(position, board, baseOf(board), out, 0);
    if (withLinks) {
      links(position, board, out, Inputs.MAX_OF_BOARD);
    }
    return Inputs.withoutBlanks(out, withLinks ? MAX_ON : Inputs.MAX_OF_BOARD, PER_HOME);
  }

  /** Writes a board's {@link #LINKS} inputs, from {@code out[at]} on. */
  static void links(BoardState position, int board, int[] out, int at) {
    int base = baseOf(board);
    Inputs.linksOf(position, board, base, out, at);
    int material = Inputs.material(position, board);
    AttackMasks host = board < 2 ? position.mover() : position.opponent();
    long supported = host.shoveOffs() | Bits.swapHomes(host.shoveOffs());
    out[at + Inputs.LINKS_OF_BOARD] =
        base + STAKES + material * Inputs.BUCKETS + Inputs.bucket(position);
    out[at + Inputs.LINKS_OF_BOARD + 1] =
        base + THREAT + firstVector(position.opponent().shoveOffs(), board);
    // A shove-off on the other colour needs a passive slide here, which this turn could spoil.
    out[at + Inputs.LINKS_OF_BOARD + 2] = base + SUPPORT + firstVector(supported, board ^ 1);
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
