package io.shobu.record.text;

import static io.shobu.BadInputException.checkInput;
import static io.shobu.text.Text.quote;

import io.shobu.BadInputException;
import io.shobu.record.ssgf.PackedTurns;
import io.shobu.rules.Direction;
import io.shobu.rules.Slide;
import io.shobu.rules.Turn;
import io.shobu.text.Text;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A line of the LINFO1361 course's game log, {@code ply:board:square:board:square:offset:length}.
 * The course calls its first player White, but its boards and squares lie as ours do, so that
 * player is our Black and nothing is turned round.
 */
final class CourseLog {
  private static final Pattern START = Pattern.compile("\\d+ ?: ?\\d+ ?: ?\\d+ ?: ?\\d");
  private static final Pattern LINE = Pattern.compile("(\\d{1,9})" + ":([+-]?\\d{1,9})".repeat(6));
  private static final int WIDTH = 4;

  private CourseLog() {}

  static boolean recognizes(String line) {
    return START.matcher(line).lookingAt();
  }

  /** The turn on a line, which must be the one with this index. */
  static Turn parse(String line, int index) {
    Matcher fields = LINE.matcher(Text.squeeze(line).replace('\u2212', '-'));
    checkInput(
        fields.matches(),
        "%s is not a line of a course log: ply:board:square:board:square:offset:length",
        quote(line));
    int ply = Integer.parseInt(fields.group(1));
    checkInput(
        ply == index,
        "the ply is %s where %s is due: plies count from 0, and a log holds one game",
        ply,
        index);
    Direction direction = direction(Integer.parseInt(fields.group(6)));
    int length = number(fields.group(7), "the length", 1, 2);
    return Turn.of(slide(fields, 2, direction, length), slide(fields, 4, direction, length));
  }

  private static Slide slide(Matcher fields, int first, Direction direction, int length) {
    int board = number(fields.group(first), "a board", 0, 3);
    int square = number(fields.group(first + 1), "a square", 0, 15);
    return PackedTurns.slide(board, square, direction, length);
  }

  private static Direction direction(int offset) {
    for (Direction direction : Direction.values()) {
      if (WIDTH * direction.rankStep() + direction.fileStep() == offset) {
        return direction;
      }
    }
    throw new BadInputException(
        "the offset must be 1, 3, 4, 5 or the negative of one, not " + offset);
  }

  private static int number(String text, String what, int least, int most) {
    int number = Integer.parseInt(text);
    checkInput(
        number >= least && number <= most,
        "%s must be from %s to %s, not %s",
        what,
        least,
        most,
        number);
    return number;
  }
}
