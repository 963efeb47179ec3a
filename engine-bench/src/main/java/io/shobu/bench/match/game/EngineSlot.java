package io.shobu.bench.match.game;

import io.shobu.bench.match.process.EngineProcess;
import io.shobu.bench.match.process.Forfeit;
import io.shobu.bench.match.process.Termination;
import io.shobu.rules.Game;
import java.io.IOException;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One engine's place in a {@link GameWorker}: its process, started again whenever it is needed. */
final class EngineSlot {
  private final EngineConfig engine;
  private final GameSettings settings;
  private final Consumer<String> warnings;

  private @Nullable ProtocolDriver driver;
  private volatile @Nullable EngineProcess process;
  private boolean aborted;

  EngineSlot(EngineConfig engine, GameSettings settings, Consumer<String> warnings) {
    this.engine = engine;
    this.settings = settings;
    this.warnings = warnings;
  }

  /** The running engine, started if need be. */
  ProtocolDriver driver() throws IOException, InterruptedException {
    ProtocolDriver ready = driver;
    if (ready == null) {
      try {
        ready = connect(launch());
        ready.handshake();
      } catch (IOException | Forfeit e) {
        kill();
        throw cannotStart(e);
      }
      driver = ready;
    }
    return ready;
  }

  /** Shows that the engine can start, before any game depends on it. */
  void checkStarts() throws IOException, InterruptedException {
    ProtocolDriver candidate = driver();
    if (engine.protocol() != Protocol.LINE) {
      return;
    }
    // The line dialect has no greeting, so a turn must do. Only dying counts against it here.
    try {
      candidate.think(Game.start(), new Clock(engine), new Clock(engine));
    } catch (Forfeit e) {
      if (e.termination() == Termination.CRASH) {
        throw cannotStart(e);
      }
    } finally {
      kill();
    }
  }

  /** The line dialect cannot announce a new game, so its engines live for one. */
  void endGame(boolean misbehaved) {
    if (misbehaved || engine.protocol() == Protocol.LINE) {
      kill();
    }
  }

  /** Lets the engine exit in good order. */
  void quit() {
    EngineProcess running = process;
    if (running != null && engine.protocol() != Protocol.LINE) {
      running.quit("quit");
    }
    kill();
  }

  /** Kills the engine for good. Unlike the other methods, this is for any thread. */
  synchronized void abort() {
    aborted = true;
    if (process != null) {
      process.kill();
    }
  }

  private synchronized EngineProcess launch() throws IOException {
    if (aborted) {
      throw new CancellationException();
    }
    process = new EngineProcess(engine.command(), engine.name());
    return process;
  }

  private synchronized void kill() {
    if (process != null) {
      process.kill();
    }
    process = null;
    driver = null;
  }

  private ProtocolDriver connect(EngineProcess started) {
    return switch (engine.protocol()) {
      case UGI -> new UgiDriver(started, engine, settings, warnings);
      case USP -> new UspDriver(started, settings.startMillis());
      case LINE -> new LineDriver(started);
    };
  }

  private IOException cannotStart(Exception cause) {
    String why = (cause instanceof Forfeit ? "it " : "") + cause.getMessage();
    String command = String.join(" ", engine.command());
    return new IOException(
        "engine %s (%s) cannot start: %s".formatted(engine.name(), command, why), cause);
  }
}
