package io.shobu.bench.match.game;

import io.shobu.client.EngineException;
import io.shobu.client.Protocol;
import io.shobu.rules.Game;
import io.shobu.rules.Side;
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
  private final EngineLog log;

  private volatile @Nullable RunningEngine running;
  private @Nullable Thread starter;
  private boolean aborted;
  private @Nullable String idName;

  EngineSlot(EngineConfig engine, GameSettings settings, Consumer<String> warnings) {
    this.engine = engine;
    this.settings = settings;
    this.warnings = warnings;
    log = new EngineLog(engine.name());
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

  /**
   * Starts the engine if need be, before a game depends on it.
   *
   * @return what it calls itself, unless that is already known
   */
  Optional<String> prepare() throws IOException, InterruptedException {
    String known = idName;
    if (known == null && engine.protocol() == Protocol.LINE) {
      tryATurn();
    }
    idName = engine().idName();
    return idName.equals(known) ? Optional.empty() : Optional.of(idName);
  }

  /** Has the next {@link #prepare} check the engine as if it were new. */
  void distrust() {
    idName = null;
  }

  /** The line dialect has no greeting, so a turn must do. Only dying counts against it here. */
  private void tryATurn() throws IOException, InterruptedException {
    RunningEngine candidate = engine();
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

  /** Says what the engine's next lines in the log belong to, such as "game 3". */
  void logAs(String occasion) {
    log.begin(occasion);
  }

  /** Ends the game that it played on this side, and returns that with its stderr. */
  PlayedGame endGame(PlayedGame game, Side side) throws InterruptedException {
    RunningEngine played = running;
    if (game.isForfeitBy(side) || played == null || !played.endGame() || engine.restart()) {
      quit();
    }
    return game.withStderr(side, log.takeStderr(), engine.stderrFile());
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
    if (engine.bots() == null) {
      return new ProcessEngine(engine, settings, log, warnings);
    }
    try {
      return new BotEngine(engine.bots().get(), Clock.grace(engine), log);
    } catch (RuntimeException e) {
      throw new IOException("its supplier threw " + e, e);
    }
  }

  private synchronized void setStarter(@Nullable Thread thread) {
    starter = aborted ? null : thread;
    if (aborted) {
      // The interrupt was ours, and must not reach what this thread does next.
      boolean unused = Thread.interrupted();
      Optional.ofNullable(running).ifPresent(RunningEngine::kill);
      running = null;
      throw new CancellationException();
    }
  }

  private IOException cannotStart(String why, Exception cause) {
    String command = engine.isBot() ? "a bot" : String.join(" ", engine.command());
    return new IOException(
        "engine %s (%s) cannot start: %s".formatted(engine.name(), command, why), cause);
  }
}
