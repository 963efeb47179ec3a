package io.shobu.bench.match.play;

import java.io.IOException;

/** An engine could not be brought to the point of playing. The message names it and says why. */
public final class CannotStartException extends IOException {
  private static final long serialVersionUID = 1L;

  CannotStartException(EngineSpec engine, Exception cause) {
    super(
        "engine "
            + engine.name()
            + " ("
            + String.join(" ", engine.command())
            + ") cannot start: "
            + (cause instanceof Forfeit ? "it " : "")
            + cause.getMessage(),
        cause);
  }
}
