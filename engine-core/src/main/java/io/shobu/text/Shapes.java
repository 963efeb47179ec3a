package io.shobu.text;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableList;
import io.shobu.text.Token.Kind;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What each kind of token looks like. Turns and positions have shapes that no prose has, so a near
 * miss counts as one too: it then fails to parse, and is never passed over as a remark.
 */
public final class Shapes {
  record Shape(Kind kind, Pattern pattern) {}

  /**
   * Pasted text brings zero-width spaces, and U+FFFD for the no-break space of an older encoding.
   */
  private static final String ODD_BLANKS = "\uFEFF\u200B\u180E\uFFFD";

  static final CharMatcher BLANK = CharMatcher.whitespace().or(CharMatcher.anyOf(ODD_BLANKS));
  static final int MAX_WORD = 8192;

  private static final String ENDS_WORD = ODD_BLANKS + "\\h\\v\\p{Cc}(){}\\[\\],;|\"“”`";
  private static final String END = "(?![^" + ENDS_WORD + "])";

  // 0a1a2:1b1b2, 0a1-a2 1b1xb2, or the line dialect's 2ULb14f15.
  private static final String SQUARE = "[a-d][1-4]";
  private static final String STEP = "(?:\\h?(?:->|[-–—→>x×])\\h?)?";
  private static final String SLIDE = "([0-3]" + SQUARE + ")" + STEP + "(" + SQUARE + ")";
  private static final String SLIDES = SLIDE + "(?:\\h*+:\\h*+|\\h++)" + SLIDE;
  private static final String VECTOR = "[12]?(?:[ud][lr]?|[lr])";
  private static final String TILE = "\\d\\d?";
  private static final String LINE_TURN = VECTOR + "[bw]" + TILE + "[hf]" + TILE;
  private static final String TURN = "(?:" + SLIDES + "|" + LINE_TURN + ")(?!:?\\w)";

  // 0:0:0:1:1:4:1, or seven small numbers with something else between them.
  private static final String COURSE_TURN =
      "\\d{1,9}(?:\\h?:\\h?[-+−]?\\d++){3,9}(?![a-d]\\d)|(?:\\d\\d?[\\h,;]{1,3}-?){6}\\d";

  // A turn of the line dialect with one of its parts wrong, or two squares as in "b1 to b2".
  private static final String BROKEN_TURN =
      "[12]?(?:.{0,2}[bw]T[hf]T|V.?T[hf]T|V[bw].{0,2}[hf]T|V[bw]T.?\\w{0,2})(?!\\w)"
              .replace("T", TILE)
              .replace("V", VECTOR)
          + ("|[0-3]?" + SQUARE + "\\h+(?:[^\\w\\v]+|to )?" + SQUARE + "\\b");

  // SFEN, with any symbols in its rows and perhaps in a table's cells, or the line dialect's tiles.
  private static final String BOARDS =
      "(?=(?:[bw1-4]{1,4}\\h*/\\h*){3}|(?:[\\w.-]{1,4}/){3}[\\w.-]{1,4}\\b)"
          + "[\\w.-]++(?:\\h*[/|]\\h*[\\w.-]++){1,40}";
  private static final String SIDE = "(?<gap>\\h++|[,;\"\\h]{1,4}(?=[bw]\\b))(?!moves)\\w++";
  private static final String COUNTER = "(?:\\h++|\\k<gap>)(?!" + TURN + ")[-+]?\\d\\w*+(?![.)])";
  private static final String SFEN = BOARDS + "(?:" + SIDE + "(?:" + COUNTER + ")?)?";
  private static final String TILES = "[bw](?:[,;\"\\h]++[bw_.]{8}\\w*+){1,4}";
  private static final String POSITION =
      "startpos\\b(?:\\h+[bw]" + END + ")?|" + SFEN + "|" + TILES;
  private static final String DIAGRAM_ROW = "[bw](?: [bw.]){3}(?!\\w)";

  /** How a turn or a position begins. */
  private static final String PLAY = "(?:[0-3]" + SQUARE + "|" + LINE_TURN + "|" + POSITION + ")";

  /** A telling piece of a turn or a position. */
  private static final String MENTION =
      SQUARE + STEP + SQUARE + "|[bw]" + TILE + "[hf]\\d|/[bw1-4]+\\||[bw_]{16}";

  // A result in words must end its line, but for a score or a comment.
  private static final String SCORE = "(?:\\*|1[-–:]0|0[-–:]1|1/2[-–:]1/2|½[-–:]½)" + END;
  private static final String ENDING =
      "(?:(?:black|white) (?:resign(?:s|ed)|wins (?:on time|by (?:resignation|timeout|adjudication)))"
          + ("|draw by (?:agreement|adjudication))[.!,]?(?=\\h*+(?:[\\v#{]|\\z|" + SCORE + "))");

  // 12, 12. or 12... but not 0.12 or 19:30.
  private static final String NUMBER =
      "\\d{1,9}(?:[.):…]++(?:(?!\\d)|(?=" + TURN + "))|" + END + "(?!\\h*/))";

  private static final String LABEL = "(?:position|s?fen|moves|black|white)(?::|" + END + ")|[bw]:";
  private static final String MARKS = "[\\h,;:.|\"“”'‘’\\[\\]]{0,40}+";
  private static final String MARK = "[#%,;|\"“”'‘’\\[\\]`]|//|\\.{3}|…|[-–—•.:>]" + END;
  private static final String FENCE = "```[a-z]*+(?=\\h*+\\v)";

  // A tag that is never closed ends with its line, and a comment at the next one or the next tag.
  private static final String TAG_START = "\\[\\h*\\w++\\h++[\"“]";
  private static final String TAG =
      TAG_START + "(?:[^\"”\\\\\r\n]++|[\"”](?!\\h*+])|\\\\[\"\\\\]?)*+(?:.\\h*+])?";
  private static final String BRACES = "\\{(?:[^{}\r\n]++|[\r\n](?!" + TAG_START + "))*+}?";

  /** Brackets with no turn in them, as in "(game 2)". */
  private static final String ASIDE =
      "\\((?![^()\r\n]{0,200}?(?:" + MENTION + "))[^(){}\\p{Cc}]{0,200}+\\)";

  /** A word also ends where it is a name joined to its game, as in "Edge:0a1a2:1b1b2". */
  private static final String JOINED =
      "(?<=[:=])(?=(?:\\d\\.)?'?(?:" + TURN + "|" + POSITION + "))";

  private static final String WORD = ".{1," + MAX_WORD + "}?(?:" + END + "|" + JOINED + ")";

  /** The first that fits is the token. */
  static final ImmutableList<Shape> ALL =
      ImmutableList.of(
          shape(Kind.TURN, TURN, COURSE_TURN),
          shape(Kind.RESULT, SCORE, ENDING),
          shape(Kind.NUMBER, NUMBER),
          shape(Kind.TAG, TAG),
          shape(Kind.BRACES, BRACES),
          shape(Kind.POSITION, POSITION, DIAGRAM_ROW),
          shape(Kind.LABEL, LABEL),
          shape(Kind.GLYPH, "\\$\\d{1,9}\\b", "[!?]++"),
          shape(Kind.WORD, ASIDE),
          shape(Kind.OPEN, "\\("),
          shape(Kind.CLOSE, "[)}]"),
          shape(Kind.MARK, FENCE, MARK),
          shape(Kind.TURN, BROKEN_TURN),
          shape(Kind.FAULT, "\\p{Cc}"),
          shape(Kind.WORD, WORD, ".{" + MAX_WORD + "}"));

  /** Anywhere in a word, these make it a turn. */
  static final Pattern NEARLY_TURN =
      pattern(
          SLIDE,
          LINE_TURN,
          "\\b\\d[a-z]\\d[a-z]\\d\\b",
          "\\b" + SQUARE + "\\W?" + SQUARE + "\\b",
          "\\b[0-3]" + SQUARE + "\\b",
          "\\d:\\d+:-?\\d+:-?\\d");

  /** And these a position. */
  static final Pattern NEARLY_POSITION =
      pattern("(?<![a-z])(?:[bw]{4}|[bw][bw_]{7}|[bw_]{7}[bw])(?![a-z])", "(?:/[bw1-4]{1,4}){2}/");

  /** After a mark: the rest of a turn, one of whose characters the mark has replaced. */
  static final Pattern REST_OF_TURN =
      pattern(
          "(?!\\h)(?:[a-d]?[1-4]?" + STEP + SQUARE + "[:\\h]+|[1-4]?\\h?:\\h?)" + SLIDE + "(?!:)");

  /** After a semicolon or a comma: the game going on, and not a remark. */
  static final Pattern MORE_PLAY =
      pattern(
          MARKS + "(?:[#{\\v]|\\z|" + SCORE + "|" + COURSE_TURN + ")",
          MARKS + "(?:(?:\\d{1,9}\\)?(?!\\.?\\d\\d)|" + LABEL + ")" + MARKS + "){0,3}" + PLAY,
          MARKS + ".{0,3}" + STEP + SQUARE + "[:\\h]+" + SLIDE + "(?!:)");

  /** After a tag: a game, with at most a title and comments above it. */
  static final Pattern PLAY_BELOW =
      pattern("(?s)(?>" + BRACES + "|#\\V*|(?!" + TAG_START + "|\\v%).){0,2000}?" + PLAY);

  /** One turn, and no other on its line. */
  static final Pattern LONE_TURN = pattern(MARKS + TURN + "(?![^\\v#]{0,200}?(?:" + MENTION + "))");

  static final Pattern MENTIONS_PLAY = pattern(MENTION, "startpos");

  /** A whole tag, with its name and its value. */
  public static final Pattern TAG_PAIR = pattern("(?s)\\[\\h*(\\w+)\\h+[\"“](.*)[\"”]\\h*]");

  private static final Pattern TWO_SLIDES = pattern(SLIDES);
  private static final int PLAIN_LENGTH = "0a1a2:1b1b2".length();

  private Shapes() {}

  /** A turn of two slides without its arrows and spaces, or any other text as it is. */
  public static String plainTurn(String text) {
    Matcher turn = TWO_SLIDES.matcher(text);
    return (text.length() > PLAIN_LENGTH || text.indexOf(':') < 0) && turn.matches()
        ? turn.group(1) + turn.group(2) + ":" + turn.group(3) + turn.group(4)
        : text;
  }

  static Pattern pattern(String... choices) {
    return Pattern.compile(String.join("|", choices), Pattern.CASE_INSENSITIVE);
  }

  private static Shape shape(Kind kind, String... choices) {
    return new Shape(kind, pattern(choices));
  }
}
