package io.shobu.bench.match.game;

import io.shobu.bench.work.Worker;
import io.shobu.client.EngineException;
import io.shobu.rules.Side;
import java.io.IOException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Plays batches, one game at a time, and keeps one process of each engine between them. One thread
 * uses a worker; another may {@link #abort} it.
 */
public final class GameWorker implements Worker<Batch, WorkerEvent> {
  /** A signal meant for us can kill an engine first, and that must not be scored as its crash. */
  private static final long MILLIS_TO_CONFIRM_CRASH = 200;

  /** A machine that stalls in every game must still get to the end of the match. */
  private static final int MAX_REPLAYS = 10;

  private final Consumer<String> warnings;
  private final List<EngineSlot> slots = new CopyOnWriteArrayList<>();
  private final CountDownLatch aborted = new CountDownLatch(1);
  private final Map<Integer, String> failures = new LinkedHashMap<>();
  private @Nullable GameSettings current;

  /** A worker that reports doubts about the engines, perhaps more than once, as plain sentences. */
  public GameWorker(Consumer<String> warnings) {
    this.warnings = warnings;
  }

  /**
   * Plays a batch, and hands over each game as it ends. Before the first game, every engine that
   * has games to play is started.
   *
   * @throws IOException if one of only two engines cannot start
   * @throws CancellationException if the worker is aborted; the game in hand is dropped
   */
  @Override
  public void work(Batch batch, Consumer<WorkerEvent> events)
      throws IOException, InterruptedException {
    if (!batch.settings().equals(current)) {
      startEngines(batch, events);
    }
    for (Pairing pairing : batch.pairings()) {
      for (Side side : Side.values()) {
        slots.get(pairing.engine(side)).logAs("game " + pairing.number());
      }
      playUndisturbed(batch.settings(), pairing, events);
      if (isDuel() && !failures.isEmpty()) {
        throw new IOException(String.join("\n", failures.values()));
      }
    }
  }

  /** Kills the engines at once, and refuses all further play. */
  @Override
  public void abort() {
    aborted.countDown();
    slots.forEach(EngineSlot::abort);
  }

  /** Asks the engines to quit, and kills those that do not. */
  @Override
  public void close() {
    slots.forEach(EngineSlot::quit);
    slots.clear();
    failures.clear();
    current = null;
  }

  /** Plays a game again if a pause of this process may have changed its result. */
  private void playUndisturbed(GameSettings settings, Pairing pairing, Consumer<WorkerEvent> events)
      throws IOException, InterruptedException {
    boolean timed =
        Arrays.stream(Side.values())
            .anyMatch(side -> settings.engines().get(pairing.engine(side)).limit().isTimed());
    for (int replays = 0;
        prepare(pairing.black(), events) && prepare(pairing.white(), events);
        replays++) {
      PlayedGame game;
      boolean disturbed;
      try (PauseDetector pauses = new PauseDetector()) {
        game = play(settings, pairing);
        disturbed = (timed || game.termination() == Termination.HANG) && pauses.hasPaused();
      }
      if (!disturbed || replays == MAX_REPLAYS) {
        events.accept(game);
        return;
      }
      warnings.accept(
          "the runner was paused during game " + pairing.number() + ", so it is played again");
    }
  }

  /** Tells whether an engine is ready. A start that timed out during a pause is tried again. */
  private boolean prepare(int engine, Consumer<WorkerEvent> events) throws InterruptedException {
    for (int retries = 0; !failures.containsKey(engine); retries++) {
      PauseDetector pauses = new PauseDetector();
      try (pauses) {
        slots
            .get(engine)
            .prepare()
            .ifPresent(idName -> events.accept(new WorkerEvent.Started(engine, idName)));
        return true;
      } catch (IOException cannotStart) {
        boolean timedOutInPause =
            cannotStart.getCause() instanceof EngineException failure
                && failure.reason() == EngineException.Reason.HANG
                && pauses.hasPaused();
        checkNotAborted(MILLIS_TO_CONFIRM_CRASH);
        if (!timedOutInPause || retries == MAX_REPLAYS) {
          fail(engine, String.valueOf(cannotStart.getMessage()), events);
        }
      }
    }
    return false;
  }

  private void fail(int engine, String message, Consumer<WorkerEvent> events) {
    failures.put(engine, message);
    if (!isDuel()) {
      events.accept(new WorkerEvent.CannotStart(engine, message));
    }
  }

  private boolean isDuel() {
    return slots.size() == 2;
  }

  private PlayedGame play(GameSettings settings, Pairing pairing)
      throws IOException, InterruptedException {
    RunningEngine black = slots.get(pairing.black()).engine();
    RunningEngine white = slots.get(pairing.white()).engine();
    PlayedGame game;
    try {
      game = new Referee(settings, pairing, black, white).play();
    } catch (IllegalStateException closed) {
      // An engine that was killed between two requests refuses the next.
      checkNotAborted(0);
      throw closed;
    }
    if (game.termination().isForfeit()) {
      checkNotAborted(game.termination() == Termination.CRASH ? MILLIS_TO_CONFIRM_CRASH : 0);
    }
    for (Side side : Side.values()) {
      EngineSlot slot = slots.get(pairing.engine(side));
      game = slot.endGame(game, side);
      if (game.isForfeitBy(side) && game.termination() == Termination.CRASH && !isDuel()) {
        // One that can no longer start is better set aside than left to lose every game.
        slot.distrust();
      }
    }
    return game;
  }

  private void startEngines(Batch batch, Consumer<WorkerEvent> events) throws InterruptedException {
    close();
    GameSettings settings = batch.settings();
    settings.engines().forEach(engine -> slots.add(new EngineSlot(engine, settings, warnings)));
    checkNotAborted(0);
    for (int engine = 0; engine < slots.size(); engine++) {
      if (!settings.absent().contains(engine)) {
        slots.get(engine).logAs("before game " + batch.pairings().get(0).number());
        boolean unused = prepare(engine, events);
      }
    }
    current = settings;
  }

  private void checkNotAborted(long withinMillis) throws InterruptedException {
    if (aborted.await(withinMillis, TimeUnit.MILLISECONDS)) {
      throw new CancellationException("the worker was aborted");
    }
  }
}
