package io.shobu.diagram;

import io.shobu.rules.Side;
import io.shobu.rules.Square;

/** Where things are in the picture, for someone who sits at one side's home boards. */
record Layout(Side seat) {
  static final int SQUARE = 100;
  static final int FIELD = 4 * SQUARE;

  /** The wood around a board's squares, and the wider strip of it that bears the board's name. */
  static final int BORDER = 20;

  static final int RIM = 48;
  static final int BOARD_WIDTH = FIELD + 2 * BORDER;
  static final int BOARD_HEIGHT = FIELD + BORDER + RIM;

  /** Room for the boards' edges, and for the cross of a shove-off. */
  static final int MARGIN = 6;

  private static final int COLUMN_GAP = 24;
  private static final int ROPE_GAP = 48;

  static final int WIDTH = 2 * (MARGIN + BOARD_WIDTH) + COLUMN_GAP;
  static final int HEIGHT = 2 * (MARGIN + BOARD_HEIGHT) + ROPE_GAP;

  record Point(int x, int y) {}

  /** A board's top left corner. */
  Point corner(int board) {
    boolean left = Square.of(board, 0, 0).isOnDarkBoard() == (seat == Side.BLACK);
    return new Point(
        left ? MARGIN : WIDTH - MARGIN - BOARD_WIDTH,
        isNear(board) ? HEIGHT - MARGIN - BOARD_HEIGHT : MARGIN);
  }

  /** The top left corner of a board's squares. The rim is on the side away from the rope. */
  Point field(int board) {
    Point corner = corner(board);
    return new Point(corner.x + BORDER, corner.y + (isNear(board) ? BORDER : RIM));
  }

  /** The left end of the middle of a board's rim. */
  Point rim(int board) {
    Point field = field(board);
    return new Point(field.x, field.y + (isNear(board) ? FIELD + RIM / 2 : -RIM / 2));
  }

  Point centre(Square square) {
    Point field = field(square.board());
    return new Point(
        field.x + SQUARE * column(square) + SQUARE / 2,
        field.y + SQUARE * row(square) + SQUARE / 2);
  }

  /** From 0 at the left of its board. */
  int column(Square square) {
    return seat == Side.BLACK ? square.file() : 3 - square.file();
  }

  /** From 0 at the top of its board. */
  int row(Square square) {
    return seat == Side.BLACK ? 3 - square.rank() : square.rank();
  }

  private boolean isNear(int board) {
    return Square.of(board, 0, 0).isOnHomeBoard(seat);
  }
}
