package io.shobu.rules;

/** Text that is not a position, turn, slide or square. The message quotes the faulty part. */
public final class NotationException extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  NotationException(String message) {
    super(message);
  }
}
