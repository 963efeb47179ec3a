package io.shobu.bot.runner;

import io.shobu.client.EngineException;
import org.jspecify.annotations.Nullable;

/** A bot gave no legal turn. The message goes after its name, and the cause is what it threw. */
public final class BotException extends Exception {
  private static final long serialVersionUID = 1L;

  private final EngineException.Reason reason;

  BotException(EngineException.Reason reason, String message, @Nullable Throwable thrown) {
    super(message, thrown);
    this.reason = reason;
  }

  public EngineException.Reason reason() {
    return reason;
  }
}
