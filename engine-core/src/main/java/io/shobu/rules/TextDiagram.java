package io.shobu.rules;

import io.shobu.internal.board.Bits;

/** Draws the four boards as text, from Black's seat. */
final class TextDiagram {
  private static final String GAP = "     ";

  private TextDiagram() {}

  static String draw(Position position) {
    StringBuilder text = new StringBuilder();
    appendHome(text, position, Side.WHITE);
    text.append('\n');
    appendHome(text, position, Side.BLACK);
    text.append('\n');
    text.append(
        position.outcome().map(Outcome::toString).orElse(position.sideToMove() + " to move"));
    return text.append('\n').toString();
  }

  private static void appendHome(StringBuilder text, Position position, Side owner) {
    int dark = 2 * owner.index();
    int light = dark + 1;
    text.append("  " + dark + " dark " + GAP + "  " + light + " light" + GAP + owner + "'s home\n");
    for (int rank = Bits.BOARD_WIDTH - 1; rank >= 0; rank--) {
      appendRank(text, position, dark, rank);
      text.append(GAP);
      appendRank(text, position, light, rank);
      text.append('\n');
    }
    text.append("  a b c d" + GAP + "  a b c d\n");
  }

  private static void appendRank(StringBuilder text, Position position, int board, int rank) {
    text.append(rank + 1);
    for (int file = 0; file < Bits.BOARD_WIDTH; file++) {
      char symbol = position.stoneAt(Square.of(board, file, rank)).map(Sfen::letter).orElse('.');
      text.append(' ').append(symbol);
    }
  }
}
