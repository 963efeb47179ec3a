package io.shobu.record.text;

import io.shobu.text.Text;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * PGN cannot hold a brace in a comment or a line break in a tag. They are written by their numbers
 * as in HTML, which other programs take for plain text.
 */
public final class Escapes {
  private static final String ANYWHERE = "[\\p{Cc}\\v]|&(?=#)";
  private static final Pattern IN_TAG = Pattern.compile(ANYWHERE + "|”");

  /** Reading tidies a comment's white space, and takes a quote at its start for JSON. */
  private static final Pattern IN_BRACES =
      Pattern.compile(ANYWHERE + "|[{}\uFEFF]|[\\h&&[^ ]]|^[ \"]| (?= |\\z)");

  private static final Pattern ESCAPE = Pattern.compile("&#([1-4]?\\d{1,4}|65279);");

  private Escapes() {}

  /** A remark in its braces. */
  public static String toBraces(String remark) {
    return "{" + encode(remark, IN_BRACES) + "}";
  }

  /** The remark of a comment in braces. */
  public static String fromBraces(String comment) {
    return decode(Text.BLANK.trimAndCollapseFrom(comment.substring(1, comment.length() - 1), ' '));
  }

  static String inTag(String value) {
    return encode(value, IN_TAG);
  }

  static String decode(String text) {
    return ESCAPE
        .matcher(text)
        .replaceAll(
            escape ->
                Matcher.quoteReplacement(Character.toString(Integer.parseInt(escape.group(1)))));
  }

  private static String encode(String text, Pattern unsafe) {
    return unsafe.matcher(text).replaceAll(found -> "&#" + (int) found.group().charAt(0) + ";");
  }
}
