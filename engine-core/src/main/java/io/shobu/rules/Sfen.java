package io.shobu.rules;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.primitives.Ints;
import io.shobu.internal.board.Bits;
import io.shobu.text.Text;
import java.util.List;
import java.util.Optional;

/** Reads and writes positions as SFEN. */
final class Sfen {
  private static final int WIDTH = Bits.BOARD_WIDTH;

  /** Far more than any SFEN needs, however it is spaced. */
  private static final int MAX_LENGTH = 4096;

  private static final CharMatcher DIGITS = CharMatcher.inRange('0', '9');

  private long black;
  private long white;

  private Sfen() {}

  static Position parse(String text) {
    if (text.length() > MAX_LENGTH) {
      throw new NotationException(Fault.POSITION_TOO_LONG.of(MAX_LENGTH));
    }
    String spaced = Text.BLANK.trimAndCollapseFrom(text, ' ').replaceAll(" ?([|/]) ?", "$1");
    if (Ascii.equalsIgnoreCase(spaced, "startpos")) {
      return Position.start();
    }
    List<String> fields = Splitter.on(' ').splitToList(spaced);
    Sfen stones = new Sfen();
    stones.readBoards(fields.get(0));
    if (fields.size() < 2) {
      throw new NotationException(Fault.SIDE_MISSING.of());
    }
    Side side = readSide(fields.get(1));
    int turnsPlayed = fields.size() > 2 ? readCounter(fields.get(2)) : 0;
    if (fields.size() > 3) {
      throw new NotationException(Fault.TEXT_AFTER_POSITION.of(fields.get(3)));
    }
    return Position.of(stones.black, stones.white, side, turnsPlayed);
  }

  static String format(Position position) {
    StringBuilder text = new StringBuilder();
    for (int board = 0; board < Bits.BOARDS; board++) {
      text.append(board > 0 ? "|" : "");
      for (int rank = WIDTH - 1; rank >= 0; rank--) {
        appendRank(text, position, board, rank);
        text.append(rank > 0 ? "/" : "");
      }
    }
    text.append(position.sideToMove() == Side.BLACK ? " b " : " w ");
    return text.append(position.turnsPlayed()).toString();
  }

  static char letter(Side side) {
    return side == Side.BLACK ? 'B' : 'W';
  }

  private static void appendRank(StringBuilder text, Position position, int board, int rank) {
    int empty = 0;
    for (int file = 0; file < WIDTH; file++) {
      Optional<Side> stone = position.stoneAt(Square.of(board, file, rank));
      if (stone.isPresent()) {
        text.append(empty > 0 ? Integer.toString(empty) : "").append(letter(stone.get()));
        empty = 0;
      } else {
        empty++;
      }
    }
    text.append(empty > 0 ? Integer.toString(empty) : "");
  }

  private void readBoards(String text) {
    List<String> boards = Splitter.on('|').splitToList(text);
    if (boards.size() != Bits.BOARDS) {
      throw new NotationException(Fault.BOARD_COUNT.of(text, text.isEmpty() ? 0 : boards.size()));
    }
    for (int board = 0; board < Bits.BOARDS; board++) {
      List<String> ranks = Splitter.on('/').splitToList(boards.get(board));
      if (ranks.size() != WIDTH) {
        throw new NotationException(Fault.RANK_COUNT.of(board, boards.get(board), ranks.size()));
      }
      for (int row = 0; row < WIDTH; row++) {
        readRank(ranks.get(row), board, WIDTH - 1 - row);
      }
    }
  }

  private void readRank(String text, int board, int rank) {
    int file = 0;
    for (int i = 0; i < text.length(); i++) {
      char symbol = Ascii.toUpperCase(text.charAt(i));
      long square = file < WIDTH ? 1L << Square.of(board, file, rank).index() : 0;
      switch (symbol) {
        case 'B' -> black |= square;
        case 'W' -> white |= square;
        case '1', '2', '3', '4' -> file += symbol - '1';
        default -> throw new NotationException(Fault.BAD_SYMBOL.of(rank + 1, board, text));
      }
      file++;
    }
    if (file != WIDTH) {
      throw new NotationException(Fault.SQUARE_COUNT.of(rank + 1, board, text, file));
    }
  }

  private static Side readSide(String text) {
    return switch (Ascii.toLowerCase(text)) {
      case "b" -> Side.BLACK;
      case "w" -> Side.WHITE;
      default -> throw new NotationException(Fault.BAD_SIDE.of(text));
    };
  }

  private static int readCounter(String text) {
    Integer counter = DIGITS.matchesAllOf(text) ? Ints.tryParse(text) : null;
    if (counter == null) {
      throw new NotationException(Fault.BAD_COUNTER.of(Integer.MAX_VALUE, text));
    }
    return counter;
  }
}
