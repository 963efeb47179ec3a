package io.shobu.rules;

/** A turn or slide that the rules forbid. The message gives the reason in the game's words. */
public final class IllegalTurnException extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  IllegalTurnException(String message) {
    super(message);
  }
}
