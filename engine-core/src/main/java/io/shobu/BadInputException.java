package io.shobu;

import com.google.common.base.Strings;
import com.google.common.base.Throwables;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Text, a file or a setting that a person gave and can mend. The message names the cause and is fit
 * to show them. Any other {@link IllegalArgumentException} is a mistake in a program.
 */
public class BadInputException extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  /** Lost if the exception is serialized, as its values cannot be. */
  private final transient @Nullable Explanation explanation;

  public BadInputException(String message) {
    super(message);
    explanation = null;
  }

  public BadInputException(String message, @Nullable Throwable cause) {
    super(message, cause);
    explanation = null;
  }

  /** The message is the explanation's sentence, after words that say where the fault is. */
  protected BadInputException(Explanation explanation, String where) {
    super(where + explanation);
    this.explanation = explanation;
  }

  /**
   * {@return the fault as a kind and its values} There is one if this exception or a cause of it is
   * about an illegal turn, an impossible position or their notation.
   */
  public Optional<Explanation> explanation() {
    return Throwables.getCausalChain(this).stream()
        .map(cause -> cause instanceof BadInputException bad ? bad.explanation : null)
        .filter(Objects::nonNull)
        .findFirst();
  }

  /** {@return the same fault with its place in front, as in "line 7: ..."} This is its cause. */
  public BadInputException at(String place) {
    return new BadInputException(place + ": " + getMessage(), this);
  }

  /** Throws one unless the input is good. Each {@code %s} in the message takes the next value. */
  public static void checkInput(boolean good, String message, @Nullable Object... values) {
    if (!good) {
      throw new BadInputException(Strings.lenientFormat(message, values));
    }
  }
}
