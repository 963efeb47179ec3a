package io.shobu.protocol.session;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.List;

/** Splits what a person or a program typed into words, and quotes them in errors. */
public final class Words {
  /** White space, with the byte order mark that a saved script often starts with. */
  private static final CharMatcher BLANK = CharMatcher.whitespace().or(CharMatcher.is('\uFEFF'));

  private static final int MAX_QUOTED = 80;

  private Words() {}

  /** The words of a text; none if it is blank. */
  public static List<String> split(String text) {
    return Splitter.on(BLANK).omitEmptyStrings().splitToList(text);
  }

  /** The text without white space at its ends. */
  public static String trim(String text) {
    return BLANK.trimFrom(text);
  }

  /** The text in quotes, short and on one line whatever it held. */
  public static String quote(String text) {
    String shortened = Ascii.truncate(text, MAX_QUOTED, "...");
    return "'" + CharMatcher.javaIsoControl().replaceFrom(shortened, '?') + "'";
  }
}
