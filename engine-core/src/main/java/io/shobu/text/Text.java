package io.shobu.text;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.List;

/** What the parsers share: forgiving white space, and safe quoting in their errors. */
public final class Text {
  /** White space, with the byte order mark that pasted text often starts with. */
  public static final CharMatcher BLANK = CharMatcher.whitespace().or(CharMatcher.is('\uFEFF'));

  private static final int MAX_QUOTED = 80;

  private Text() {}

  /** The words of a text; none if it is blank. */
  public static List<String> words(String text) {
    return Splitter.on(BLANK).omitEmptyStrings().splitToList(text);
  }

  /** The text without white space at its ends. */
  public static String trim(String text) {
    return BLANK.trimFrom(text);
  }

  /** Lower case, with no white space at all. */
  public static String squeeze(String text) {
    return Ascii.toLowerCase(BLANK.removeFrom(text));
  }

  /** The text in quotes, short and on one line whatever it held. */
  public static String quote(String text) {
    return "'" + excerpt(text) + "'";
  }

  /** What {@link #quote} puts between its quotes. */
  public static String excerpt(String text) {
    return printable(text, MAX_QUOTED);
  }

  /** The text cut to a length, and without the control characters that a terminal would obey. */
  public static String printable(String text, int maxLength) {
    return CharMatcher.javaIsoControl().replaceFrom(Ascii.truncate(text, maxLength, "..."), '?');
  }
}
