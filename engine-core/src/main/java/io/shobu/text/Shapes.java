package io.shobu.text;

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

  /** Pasted text brings zero-width spaces. U+FFFD is the no-break space of an older encoding. */
  static final String BLANKS = "\\h\\v\uFEFF\u200B\uFFFD";

  private static final String ENDS_WORD = BLANKS + "\\p{Cc}(){}\\[\\],;|\"“”`";
  private static final String END = "(?![^" + ENDS_WORD + "])";
  private static final String SQUARE = "[a-d][1-4]";
  private static final String STEP = "(?:\\h?(?:->|[-–—→>x×])\\h?)?";
  private static final String SQUARES = SQUARE + STEP + SQUARE;
  private static final String SLIDE = "([0-3]" + SQUARE + ")" + STEP + "(" + SQUARE + ")";
  private static final String SLIDES = SLIDE + "(?:\\h*+:\\h*+|\\h++)" + SLIDE;
  private static final String VECTOR = "[12]?(?:[ud][lr]?|[lr])";
  private static final String TILE = "\\d\\d?";
  private static final String LINE_TURN = VECTOR + "[bw]" + TILE + "[hf]" + TILE;
  private static final String TURN = "(?:" + SLIDES + "|" + LINE_TURN + ")(?!:?\\w)";
  private static final String NEARLY_LINE_TURN =
      "[12]?(?:.{0,2}[bw]T[hf]T|V.?T[hf]T|V[bw].{0,2}[hf]T|V[bw]T.?\\w{0,2})(?!\\w)"
          .replace("T", TILE)
          .replace("V", VECTOR);
  private static final String COURSE_TURN =
      "\\d{1,9}(?:\\h?:\\h?[-+−]?\\d++){3,9}|(?:\\d\\d?[\\h,;]{1,3}-?){6}\\d";

  private static final String BOARDS =
      "(?=(?:[bw1-4]{1,4}\\h*/\\h*){3}|(?:[\\w.-]{1,4}/){3}[\\w.-]{1,4}\\b)"
          + "[\\w.-]++(?:\\h*[/|]\\h*[\\w.-]++){1,40}";
  private static final String SIDE_AND_COUNTER =
      "(?:(?<gap>\\h++|[,;\"\\h]{1,4}(?=[bw]\\b))(?!moves)\\w++"
          + ("(?:(?:\\h++|\\k<gap>)(?!" + TURN + ")[-+]?\\d\\w*+(?![.)]))?)?");
  private static final String TILES = "[bw](?:[,;\"\\h]++[bw_.]{8}\\w*+){1,4}";
  private static final String POSITION =
      "startpos\\b(?:\\h+[bw]" + END + ")?|" + BOARDS + SIDE_AND_COUNTER + "|" + TILES;
  private static final String PLAY = "(?:[0-3]" + SQUARE + "|" + LINE_TURN + "|" + POSITION + ")";

  private static final String SCORE = "(?:\\*|1[-–:]0|0[-–:]1|1/2[-–:]1/2|½[-–:]½)" + END;
  private static final String ENDING =
      "(?:(?:black|white) (?:resign(?:s|ed)|wins (?:on time|by (?:resignation|timeout|adjudication)))"
          + ("|draw by (?:agreement|adjudication))[.!,]?(?=\\h*+(?:[\\v#{]|\\z|" + SCORE + "))");
  private static final String LABEL = "(?:position|s?fen|moves|black|white)(?::|" + END + ")|[bw]:";
  private static final String MENTION = SQUARES + "|[bw]" + TILE + "[hf]\\d|/[bw1-4]+\\||[bw_]{16}";
  private static final String MARKS = "[\\h,;:.|\"“”'‘’\\[\\]]{0,40}+";
  private static final String TAG = "\\[\\h*\\w++\\h++[\"“]";

  /** The first that fits is the token. */
  static final ImmutableList<Shape> ALL =
      ImmutableList.of(
          shape(Kind.TURN, TURN + "|" + COURSE_TURN),
          shape(Kind.RESULT, SCORE + "|" + ENDING),
          shape(
              Kind.NUMBER, "\\d{1,9}(?:[.):…]++(?:(?!\\d)|(?=" + TURN + "))|" + END + "(?!\\h*/))"),
          shape(Kind.TAG, TAG + "(?:[^\"”\\\\\r\n]++|[\"”](?!\\h*+])|\\\\[\"\\\\]?)*+(?:.\\h*+])?"),
          // A comment that is never closed ends at the next one, or at the next game's tags.
          shape(Kind.BRACES, "\\{(?:[^{}\r\n]++|[\r\n](?!" + TAG + "))*+}?"),
          shape(Kind.POSITION, POSITION + "|[bw](?: [bw.]){3}(?!\\w)"),
          shape(Kind.LABEL, LABEL),
          shape(Kind.GLYPH, "\\$\\d{1,9}\\b|[!?]++"),
          shape(Kind.WORD, "\\((?![^()\r\n]{0,200}?(?:" + MENTION + "))[^(){}\\p{Cc}]{0,200}+\\)"),
          shape(Kind.OPEN, "\\("),
          shape(Kind.CLOSE, "\\)"),
          shape(Kind.MARK, "[#%,;|\"“”'‘’\\[\\]]|//|```\\w*+|`|\\.{3}|…|[-–—•.:>]" + END),
          shape(
              Kind.TURN,
              NEARLY_LINE_TURN + "|[0-3]?" + SQUARE + "\\h+(?:\\W+|to )?" + SQUARE + "\\b"),
          shape(Kind.FAULT, "[\\p{Cc}}]"),
          shape(
              Kind.WORD,
              ".+?(?:" + END + "|(?<=[:=])(?=(?:\\d\\.)?'?(?:" + TURN + "|" + POSITION + ")))"));

  /** In a word, these make it a turn or a position. */
  static final Pattern NEARLY_TURN =
      pattern(
          SLIDE
              + ("|\\b(?:\\d[a-z]\\d[a-z]\\d|"
                  + SQUARE
                  + "\\W?"
                  + SQUARE
                  + "|[0-3]"
                  + SQUARE
                  + ")\\b")
              + ("|" + LINE_TURN + "|\\d:\\d+:-?\\d+:-?\\d"));

  static final Pattern NEARLY_POSITION =
      pattern("(?<![a-z])(?:[bw]{4}|[bw][bw_]{7}|[bw_]{7}[bw])(?![a-z])|(?:/[bw1-4]{1,4}){2}/");

  /** After a mark: the rest of a turn, one of whose characters the mark has replaced. */
  static final Pattern REST_OF_TURN =
      pattern(
          "(?!\\h)(?:[a-d]?[1-4]?" + STEP + SQUARE + "[:\\h]+|[1-4]?\\h?:\\h?)" + SLIDE + "(?!:)");

  /** After a semicolon or a comma: the game going on, and not a remark. */
  static final Pattern MORE_PLAY =
      pattern(
          (MARKS + "(?:[#{\\v]|\\z|" + SCORE + "|" + COURSE_TURN)
              + ("|(?:(?:\\d{1,9}\\)?(?!\\.?\\d\\d)|" + LABEL + ")" + MARKS + "){0,3}" + PLAY)
              + ("|.{0,3}" + STEP + SQUARE + "[:\\h]+" + SLIDE + "(?!:))"));

  /** One turn, and no other on its line. */
  static final Pattern LONE_TURN = pattern(MARKS + TURN + "(?![^\\v#]{0,200}?(?:" + MENTION + "))");

  static final Pattern MENTIONS_PLAY = pattern(MENTION);

  private static final Pattern TWO_SLIDES = pattern(SLIDES);

  private Shapes() {}

  /** A turn of two slides without its arrows and spaces, or any other text as it is. */
  public static String plainTurn(String text) {
    Matcher turn = TWO_SLIDES.matcher(text);
    return turn.matches()
        ? turn.group(1) + turn.group(2) + ":" + turn.group(3) + turn.group(4)
        : text;
  }

  static Pattern pattern(String regex) {
    return Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
  }

  private static Shape shape(Kind kind, String regex) {
    return new Shape(kind, pattern(regex));
  }
}
