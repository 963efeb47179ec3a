package io.shobu.rules;

import io.shobu.BadInputException;
import io.shobu.Explanation;

/** A turn or slide that the rules forbid. The message gives the reason in the game's words. */
public final class IllegalTurnException extends BadInputException {
  private static final long serialVersionUID = 1L;

  IllegalTurnException(Explanation explanation) {
    super(explanation, Fault.where(explanation));
  }
}
