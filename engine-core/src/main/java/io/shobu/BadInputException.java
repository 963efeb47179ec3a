package io.shobu;

import com.google.common.base.Strings;
import org.jspecify.annotations.Nullable;

/**
 * Text, a file or a setting that a person gave and can mend. The message names the cause and is fit
 * to show them. Any other {@link IllegalArgumentException} is a mistake in a program.
 */
public class BadInputException extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  public BadInputException(String message) {
    super(message);
  }

  public BadInputException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }

  /** Throws one unless the input is good. Each {@code %s} in the message takes the next value. */
  public static void checkInput(boolean good, String message, @Nullable Object... values) {
    if (!good) {
      throw new BadInputException(Strings.lenientFormat(message, values));
    }
  }
}
