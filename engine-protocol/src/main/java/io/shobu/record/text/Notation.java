package io.shobu.record.text;

import com.google.common.base.CharMatcher;
import io.shobu.text.Text;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Tells notation from prose. The tests go by what any notation is made of, such as squares and rows
 * of stones, and not by the forms that can be read: so a position or turn that is mistyped, or in a
 * foreign form, is an error and never a title.
 */
final class Notation {
  /** A turn of the line dialect, such as {@code 2ULb14f15}. */
  static final String LINE_TURN = "2?(?:[ud][lr]?|[lr])[bw]\\d\\d?[hf]\\d\\d?";

  /** How a turn starts, in either notation. */
  static final String TURN_START = "(?:\\d[a-z]\\d[-–x]?[a-z]\\d|" + LINE_TURN + ")";

  /** The words that UGI puts before a position. */
  static final String POSITION_WORDS = "(?:position:? )?(?:s?fen:? )?";

  /** What spreadsheets and lists put around values. U+FFFD is a space of an older encoding. */
  private static final CharMatcher SEPARATORS =
      Text.BLANK.or(CharMatcher.anyOf(",;\"'“”‘’[]\uFFFD"));

  private static final CharMatcher LETTERS = CharMatcher.forPredicate(Character::isLetter);

  private static final Pattern TURN =
      anyOf(
          "\\d[a-z]\\d[a-z]\\d|[a-d]\\d[a-d]\\d",
          // Two squares, whatever is between them.
          "(?<![a-z])[a-d] ?[1-4](?!\\d).{0,12}?(?<![a-wyz])[a-d] ?[1-4](?!\\d)",
          // A board and a square.
          "(?<![a-z\\d])[0-3][a-d][1-4](?![a-z\\d])",
          "\\b" + LINE_TURN + "\\b",
          // Short numbers only, and more of them than a date and a time have.
          "^[^a-z\\d]*(?:\\d{1,2}[^a-z\\d]+){6}\\d",
          "\\d ?: ?\\d+ ?: ?\\d+ ?: ?\\d",
          "^1[.)]+$");

  private static final Pattern POSITION =
      anyOf(
          "\\bstartpos\\b",
          "(?:/ ?[bw1-4]{1,4} ?){2}[/|]|/[bw\\d]+\\||^[bw\\d/|]+ [bw](?: \\d+)?$",
          // Four rows, whatever their symbols.
          "(?<![\\w/])(?:[\\w.-]{1,4}/){3}[\\w.-]{1,4}(?![\\w/])",
          // A row or a board of stones.
          "(?<![a-z])(?:[bw]{4}|[bw][bw_]{7}|[bw_]{7}[bw])(?![a-z])");

  private static final Pattern STONES = anyOf("[bw]{2,}", "[xo]{2,}");
  private static final Pattern NUMBERS = Pattern.compile("\\d*[.): ]*");

  private static final Pattern GAME_START =
      Pattern.compile(
          "(?i)(?<![^ :=])(?:"
              + (POSITION_WORDS + "(?:startpos\\b|(?:[bw1-4]{1,4} ?/ ?){3}|[bw] [bw_]{4})")
              + ("|(?:moves:? )?" + TURN_START + ")"));

  private static final Pattern NUMBERED_TURN =
      anyOf("(?:\\d+[.): ]+)?(?:\\d[a-z]\\d|" + LINE_TURN + ")");

  private Notation() {}

  /** A line with single spaces between its words, and no other separator. */
  static String plain(String line) {
    return SEPARATORS.trimAndCollapseFrom(line, ' ');
  }

  static boolean mightBeGame(String plain) {
    return mightBePosition(plain) || mightBeTurn(plain);
  }

  static boolean mightBeTurn(String plain) {
    return TURN.matcher(plain).find();
  }

  static boolean startsWithTurn(String plain) {
    return NUMBERED_TURN.matcher(plain).lookingAt();
  }

  static boolean mightBePosition(String plain) {
    return POSITION.matcher(plain).find() || STONES.matcher(LETTERS.retainFrom(plain)).matches();
  }

  /** The name or number that stands before a position or a turn; empty if there is none. */
  static String nameInFront(String plain) {
    Matcher start = GAME_START.matcher(plain);
    String name = start.find() ? plain.substring(0, start.start()) : "";
    return isNumber(name) || !mightBeGame(name.strip()) ? name : "";
  }

  static boolean isNumber(String plain) {
    return NUMBERS.matcher(plain).matches();
  }

  private static Pattern anyOf(String... patterns) {
    return Pattern.compile(String.join("|", patterns), Pattern.CASE_INSENSITIVE);
  }
}
