package io.shobu.rules;

import io.shobu.BadInputException;
import io.shobu.Explanation;

/** An arrangement of stones that the rules forbid. The message gives the reason. */
public final class IllegalPositionException extends BadInputException {
  private static final long serialVersionUID = 1L;

  IllegalPositionException(Explanation explanation) {
    super(explanation, "");
  }
}
