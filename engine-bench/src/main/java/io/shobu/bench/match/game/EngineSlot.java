package io.shobu.bench.match.game;

import io.shobu.client.EngineException;
import io.shobu.client.Protocol;
import io.shobu.rules.Game;
import io.shobu.search.Limits;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One engine's place in a {@link GameWorker}. The engine is started again whenever it is needed.
 */
final class EngineSlot {
  private final EngineConfig engine;
  private final GameSettings settings;
  private final Consumer<String> warnings;

  private volatile @Nullable RunningEngine running;
  private @Nullable Thread starter;
  private boolean aborted;

  EngineSlot(EngineConfig engine, GameSettings settings, Consumer<String> warnings) {
    this.engine = engine;
    this.settings = settings;
    this.warnings = warnings;
  }

  /** The running engine, started if need be. */
  RunningEngine engine() throws IOException, InterruptedException {
    RunningEngine ready = running;
    if (ready != null) {
      return ready;
    }
    setStarter(Thread.currentThread());
    try {
      ready = start();
      running = ready;
      return ready;
    } catch (IOException e) {
      boolean ran =
          e instanceof EngineException failure
              && failure.reason() != EngineException.Reason.CANNOT_START;
      throw cannotStart((ran ? "it " : "") + e.getMessage(), e);
    } finally {
      setStarter(null);
    }
  }

  /** Shows that the engine can start, before any game depends on it. */
  void checkStarts() throws IOException, InterruptedException {
    RunningEngine candidate = engine();
    if (engine.protocol() != Protocol.LINE) {
      return;
    }
    // The line dialect has no greeting, so a turn must do. Only dying counts against it here.
    try {
      Limits limits = engine.limit().limits();
      candidate.think(Game.start(), limits, limits);
    } catch (ForfeitException e) {
      if (e.termination() == Termination.CRASH) {
        throw cannotStart("it " + e.getMessage(), e);
      }
    } finally {
      quit();
    }
  }

  void endGame(boolean misbehaved) throws InterruptedException {
    RunningEngine played = running;
    if (misbehaved || played == null || !played.endGame() || engine.restart()) {
      quit();
    }
  }

  /** Lets the engine exit in good order. */
  void quit() {
    Optional.ofNullable(running).ifPresent(RunningEngine::quit);
    running = null;
  }

  /** Kills the engine for good. Unlike the other methods, this is for any thread. */
  synchronized void abort() {
    aborted = true;
    Optional.ofNullable(running).ifPresent(RunningEngine::kill);
    // An engine that is still starting is killed by the thread that waits for it.
    Optional.ofNullable(starter).ifPresent(Thread::interrupt);
  }

  private RunningEngine start() throws IOException, InterruptedException {
    return engine.bots() == null
        ? ProcessEngine.start(engine, settings, warnings)
        : new BotEngine(engine.bots().get(), Clock.grace(engine));
  }

  private synchronized void setStarter(@Nullable Thread thread) {
    starter = aborted ? null : thread;
    if (aborted) {
      // The interrupt was ours, and must not reach what this thread does next.
      boolean unused = Thread.interrupted();
      kill();
      throw new CancellationException();
    }
  }

  private void kill() {
    Optional.ofNullable(running).ifPresent(RunningEngine::kill);
    running = null;
  }

  private IOException cannotStart(String why, Exception cause) {
    String command = String.join(" ", engine.command());
    return new IOException(
        "engine %s (%s) cannot start: %s".formatted(engine.name(), command, why), cause);
  }
}
