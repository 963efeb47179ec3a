package io.shobu.bench.match.play;

import io.shobu.rules.Game;
import java.io.IOException;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One engine's place in an {@link Arena}: its process, started again whenever it is needed. */
final class Seat {
  private final EngineSpec engine;
  private final Conditions conditions;
  private final Consumer<String> warnings;

  private @Nullable Player player;
  private @Nullable EngineProcess process;
  private boolean aborted;

  Seat(EngineSpec engine, Conditions conditions, Consumer<String> warnings) {
    this.engine = engine;
    this.conditions = conditions;
    this.warnings = warnings;
  }

  /** The running engine, started if need be. */
  Player player() throws CannotStartException, InterruptedException {
    Player ready = player;
    if (ready == null) {
      try {
        ready = connect(launch());
        ready.handshake();
      } catch (IOException | Forfeit e) {
        dismiss();
        throw new CannotStartException(engine, e);
      }
      player = ready;
    }
    return ready;
  }

  /** Shows that the engine can start, before any game depends on it. */
  void audition() throws CannotStartException, InterruptedException {
    Player candidate = player();
    if (engine.protocol() != Protocol.LINE) {
      return;
    }
    // The line dialect has no greeting, so a turn must do. Only dying counts against it here.
    try {
      candidate.think(Game.start(), new Clock(engine), new Clock(engine));
    } catch (Forfeit e) {
      if (e.ending() == Ending.CRASH) {
        throw new CannotStartException(engine, e);
      }
    } finally {
      dismiss();
    }
  }

  /** The line dialect cannot announce a new game, so its engines live for one. */
  void endGame(boolean misbehaved) {
    if (misbehaved || engine.protocol() == Protocol.LINE) {
      dismiss();
    }
  }

  /** Lets the engine exit in good order. */
  void retire() {
    EngineProcess running = running();
    if (running != null && engine.protocol() != Protocol.LINE) {
      running.quit("quit");
    }
    dismiss();
  }

  /** Kills the engine for good. Unlike the other methods, this is for any thread. */
  synchronized void abort() {
    aborted = true;
    if (process != null) {
      process.kill();
    }
  }

  private synchronized @Nullable EngineProcess running() {
    return process;
  }

  private synchronized EngineProcess launch() throws IOException {
    if (aborted) {
      throw new CancellationException();
    }
    process = new EngineProcess(engine);
    return process;
  }

  private synchronized void dismiss() {
    if (process != null) {
      process.kill();
    }
    process = null;
    player = null;
  }

  private Player connect(EngineProcess started) {
    return switch (engine.protocol()) {
      case UGI -> new UgiPlayer(started, engine, conditions, warnings);
      case USP -> new UspPlayer(started, conditions.startMillis());
      case LINE -> new LinePlayer(started);
    };
  }
}
