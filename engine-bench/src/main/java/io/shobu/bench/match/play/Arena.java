package io.shobu.bench.match.play;

import io.shobu.rules.Side;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Plays batches, one game at a time, and keeps one process of each engine between them. One thread
 * uses an arena; another may {@link #abort} it.
 */
public final class Arena implements AutoCloseable {
  /** A signal meant for us can kill an engine first, and that must not be scored as its crash. */
  private static final long MILLIS_TO_CONFIRM_CRASH = 200;

  private final Consumer<String> warnings;
  private final List<Seat> seats = new CopyOnWriteArrayList<>();
  private final CountDownLatch aborted = new CountDownLatch(1);
  private @Nullable Conditions seated;

  /** An arena that reports doubts about the engines, perhaps more than once, as plain sentences. */
  public Arena(Consumer<String> warnings) {
    this.warnings = warnings;
  }

  /**
   * Plays a batch, and hands over each game as it ends. Before the first game, every engine of the
   * match must start.
   *
   * @throws CancellationException if the arena is aborted; the game in hand is dropped
   */
  public void play(Batch batch, Consumer<PlayedGame> finished)
      throws CannotStartException, InterruptedException {
    try {
      if (!batch.conditions().equals(seated)) {
        seat(batch.conditions());
      }
      for (Fixture fixture : batch.fixtures()) {
        finished.accept(play(batch.conditions(), fixture));
      }
    } catch (CannotStartException e) {
      checkNotAborted(MILLIS_TO_CONFIRM_CRASH);
      throw e;
    }
  }

  /** Kills the engines at once, and refuses all further play. */
  public void abort() {
    aborted.countDown();
    seats.forEach(Seat::abort);
  }

  /** Asks the engines to quit, and kills those that do not. */
  @Override
  public void close() {
    seats.forEach(Seat::retire);
    seats.clear();
    seated = null;
  }

  private PlayedGame play(Conditions conditions, Fixture fixture)
      throws CannotStartException, InterruptedException {
    Player black = seats.get(fixture.black()).player();
    Player white = seats.get(fixture.white()).player();
    PlayedGame game = new Referee(conditions, fixture, black, white).play();
    if (game.ending().isForfeit()) {
      checkNotAborted(game.ending() == Ending.CRASH ? MILLIS_TO_CONFIRM_CRASH : 0);
    }
    for (Side side : Side.values()) {
      seats.get(fixture.engine(side)).endGame(game.ending().isForfeit() && game.winner() != side);
    }
    return game;
  }

  private void seat(Conditions conditions) throws CannotStartException, InterruptedException {
    close();
    conditions.engines().forEach(engine -> seats.add(new Seat(engine, conditions, warnings)));
    checkNotAborted(0);
    for (Seat seat : seats) {
      seat.audition();
    }
    seated = conditions;
  }

  private void checkNotAborted(long withinMillis) throws InterruptedException {
    if (aborted.await(withinMillis, TimeUnit.MILLISECONDS)) {
      throw new CancellationException("the arena was aborted");
    }
  }
}
