package io.shobu.rules;

import io.shobu.BadInputException;
import io.shobu.Explanation;

/** Text that is not a position, turn, slide or square. The message quotes the faulty part. */
public final class NotationException extends BadInputException {
  private static final long serialVersionUID = 1L;

  NotationException(Explanation explanation) {
    super(explanation, Fault.where(explanation));
  }
}
