package io.shobu.record.ssgf;

import io.shobu.BadInputException;
import org.jspecify.annotations.Nullable;

/** What is wrong with a file. Each caller that knows more of the place puts that in front. */
public final class FormatException extends BadInputException {
  private static final long serialVersionUID = 1L;

  public FormatException(@Nullable String message) {
    super(String.valueOf(message));
  }

  public FormatException(String message, Throwable cause) {
    super(message, cause);
  }

  public FormatException at(String place) {
    return new FormatException(place + ": " + getMessage(), this);
  }
}
