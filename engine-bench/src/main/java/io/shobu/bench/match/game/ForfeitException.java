package io.shobu.bench.match.game;

import io.shobu.client.EngineException;
import java.time.Duration;

/** An engine misbehaved. The message goes after its name, as in "gave no answer in 50 ms". */
final class ForfeitException extends Exception {
  private static final long serialVersionUID = 1L;

  private final Termination termination;
  private final Duration time;

  /** The time is that of the turn which it did not complete. */
  ForfeitException(Termination termination, String message, Duration time) {
    super(message);
    this.termination = termination;
    this.time = time;
  }

  ForfeitException(EngineException failure, Duration time) {
    this(Termination.of(failure.reason()), failure.getMessage(), time);
  }

  Termination termination() {
    return termination;
  }

  Duration time() {
    return time;
  }
}
