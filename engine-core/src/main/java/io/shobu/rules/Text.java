package io.shobu.rules;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;

/** What the parsers share: forgiving white space, and safe quoting in their errors. */
final class Text {
  /** White space, with the byte order mark that pasted text often starts with. */
  static final CharMatcher BLANK = CharMatcher.whitespace().or(CharMatcher.is('\uFEFF'));

  private static final int MAX_QUOTED = 100;

  private Text() {}

  /** Lower case, with no white space at all. */
  static String squeeze(String text) {
    return Ascii.toLowerCase(BLANK.removeFrom(text));
  }

  /** The text in quotes, short and on one line whatever it held. */
  static String quote(String text) {
    String shortened = Ascii.truncate(text, MAX_QUOTED, "...");
    return "'" + CharMatcher.javaIsoControl().replaceFrom(shortened, '?') + "'";
  }
}
