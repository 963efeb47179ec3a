package io.shobu.bench.match.game;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import com.google.common.base.Stopwatch;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import io.shobu.bot.Bot;
import io.shobu.protocol.io.InterruptibleCall;
import io.shobu.rules.Game;
import io.shobu.rules.Turn;
import io.shobu.search.Limits;
import io.shobu.text.Text;
import java.time.Duration;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * A bot in this JVM. It thinks on a thread of its own, which is interrupted once its time is up,
 * and left behind if it hangs.
 */
final class BotEngine implements RunningEngine {
  private static final int MAX_CAUSE = 300;

  private final Bot bot;
  private final Duration grace;
  private final ExecutorService thinker =
      Executors.newSingleThreadExecutor(
          new ThreadFactoryBuilder().setDaemon(true).setNameFormat("bot").build());
  private @Nullable Future<Turn> thinking;

  BotEngine(Bot bot, Duration grace) {
    this.bot = requireNonNull(bot, "the supplier gave no bot");
    this.grace = grace;
  }

  @Override
  public Answer think(Game game, Limits own, Limits opponent)
      throws ForfeitException, InterruptedException {
    Optional<Duration> allowed = own.clock().or(own::time);
    Duration timeout = allowed.orElse(Duration.ZERO).plus(grace);
    Stopwatch watch = Stopwatch.createStarted();
    try {
      InterruptibleCall<Turn> call = new InterruptibleCall<>(() -> bot.choose(game, own));
      Future<Turn> answer = begin(call);
      if (allowed.isPresent()) {
        interruptAfter(allowed.get(), call, answer);
      }
      Turn turn = answer.get(timeout.minus(watch.elapsed()).toNanos(), NANOSECONDS);
      Duration time = watch.elapsed();
      Optional<String> fault =
          turn == null ? Optional.of("it is no turn") : game.position().whyIllegal(turn);
      if (fault.isPresent()) {
        throw new ForfeitException(
            Termination.ILLEGAL_TURN, "answered " + turn + ": " + fault.get(), time);
      }
      return new Answer(requireNonNull(turn), time, Optional.empty(), 0, 0);
    } catch (TimeoutException e) {
      throw new ForfeitException(
          Termination.HANG, "gave no answer in " + timeout.toMillis() + " ms", watch.elapsed());
    } catch (ExecutionException e) {
      throw new ForfeitException(
          Termination.CRASH,
          "threw " + describe(Objects.requireNonNullElse(e.getCause(), e)),
          watch.elapsed());
    }
  }

  @Override
  public boolean endGame() {
    return true;
  }

  @Override
  public void quit() {
    kill();
  }

  @Override
  public synchronized void kill() {
    thinker.shutdownNow();
    if (thinking != null) {
      thinking.cancel(true);
    }
  }

  private synchronized Future<Turn> begin(Callable<Turn> call) {
    if (thinker.isShutdown()) {
      throw new CancellationException();
    }
    thinking = thinker.submit(call);
    return thinking;
  }

  private static String describe(Throwable thrown) {
    String place =
        Arrays.stream(thrown.getStackTrace())
            .filter(frame -> !frame.getClassName().startsWith("java."))
            .findFirst()
            .map(frame -> " at " + frame)
            .orElse("");
    return Text.printable(thrown + place, MAX_CAUSE);
  }

  private static void interruptAfter(
      Duration time, InterruptibleCall<Turn> call, Future<Turn> answer)
      throws ExecutionException, InterruptedException {
    try {
      answer.get(time.toNanos(), NANOSECONDS);
    } catch (TimeoutException e) {
      call.interrupt();
    }
  }
}
