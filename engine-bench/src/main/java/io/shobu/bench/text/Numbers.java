package io.shobu.bench.text;

import com.google.errorprone.annotations.FormatMethod;
import java.math.BigDecimal;
import java.util.Locale;

/** Numbers for people, the same in every locale. */
public final class Numbers {
  private Numbers() {}

  public static String percent(double share) {
    return format("%.1f%%", 100 * share);
  }

  /** A number to one decimal, with its sign. */
  public static String signed(double number) {
    return format("%+.1f", Math.round(number * 10) / 10.0);
  }

  /** A number with no needless zeros. */
  public static String plain(double number) {
    return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
  }

  @FormatMethod
  public static String format(String format, Object... arguments) {
    return String.format(Locale.ROOT, format, arguments);
  }
}
