package io.shobu.client;

import java.io.IOException;
import java.time.Duration;

/** An engine failed, and its process has been killed. */
public final class EngineException extends IOException {
  private static final long serialVersionUID = 1L;

  /** What went wrong. Later releases may add reasons. */
  public enum Reason {
    /** The program or its working folder is missing, or cannot be run. */
    CANNOT_START,
    /** The process ended, or closed its output. */
    CRASH,
    /** No answer came in time. */
    HANG,
    /** The answer was not a legal turn. */
    ILLEGAL_TURN,
    /** The engine wrote more than a request can need. */
    FLOOD,
    /** The engine refused a correct request. */
    PROTOCOL_ERROR
  }

  /** What went wrong. */
  private final Reason reason;

  /** The time since the last request. */
  private final Duration elapsed;

  EngineException(Reason reason, String message, Duration elapsed) {
    super(message);
    this.reason = reason;
    this.elapsed = elapsed;
  }

  /** {@return what went wrong} */
  public Reason reason() {
    return reason;
  }

  /** {@return the time from the last request to the failure} */
  public Duration elapsed() {
    return elapsed;
  }

  /**
   * {@return words that can follow the engine's name, such as "gave no answer in 50 ms"} For {@link
   * Reason#CANNOT_START} they stand alone.
   */
  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }
}
