package io.shobu.bench.match.play;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;

/** An engine misbehaved. The message goes after its name, as in "gave no answer in 50 ms". */
final class Forfeit extends Exception {
  private static final long serialVersionUID = 1L;
  private static final int MAX_QUOTED = 300;

  private final Ending ending;

  Forfeit(Ending ending, String message) {
    super(message);
    this.ending = ending;
  }

  Ending ending() {
    return ending;
  }

  /** Text that came from an engine, made short and safe to print on a terminal. */
  static String plain(String text) {
    String shortened = Ascii.truncate(text, MAX_QUOTED, "...");
    return CharMatcher.inRange(' ', '~').negate().replaceFrom(shortened, '?');
  }

  static String quote(String text) {
    return "'" + plain(text) + "'";
  }
}
