package io.shobu.bot.runner;

import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import io.shobu.client.EngineException.Reason;
import io.shobu.rules.Position;
import io.shobu.rules.Turn;
import io.shobu.search.Limits;
import io.shobu.text.Text;
import java.time.Duration;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs a bot on a thread of its own, interrupts it when {@link Limits#timeBudget} has passed, and
 * checks what it answers. A bot that hangs is left behind.
 */
public final class BotRunner implements AutoCloseable {
  private static final int MAX_CAUSE = 300;

  private final ExecutorService thinker =
      Executors.newSingleThreadExecutor(
          new ThreadFactoryBuilder().setDaemon(true).setNameFormat("shobu-bot").build());
  private CompletableFuture<Turn> latest = new CompletableFuture<>();

  /** Prepares to ask for a turn. The bot is called once the request is awaited. */
  public Request request(Position position, Limits limits) {
    return new Request(position, limits);
  }

  /** Interrupts the bot. Any wait for it, now or later, ends in a {@link CancellationException}. */
  @Override
  public synchronized void close() {
    latest.cancel(false);
    thinker.shutdownNow();
  }

  private synchronized void begin(CompletableFuture<Turn> answer, Supplier<Turn> bot) {
    if (thinker.isShutdown()) {
      throw new CancellationException();
    }
    latest = answer.completeAsync(bot, thinker);
  }

  /** One turn that is asked of the bot. One thread awaits it, and any may call the rest. */
  public final class Request {
    private final Position position;
    private final Limits limits;
    private final CompletableFuture<Turn> answer = new CompletableFuture<>();
    private volatile String whenLate = "";
    private @Nullable Thread thinking;
    private boolean interrupted;

    private Request(Position position, Limits limits) {
      this.position = position;
      this.limits = limits;
    }

    /** Calls the bot, and waits for its legal turn. */
    public Turn await(Supplier<Turn> bot) throws BotException, InterruptedException {
      begin(answer, () -> think(bot));
      try {
        limitToBudget();
        return checked(answer.get());
      } catch (ExecutionException e) {
        Throwable cause = requireNonNullElse(e.getCause(), e);
        throw cause instanceof TimeoutException
            ? new BotException(Reason.HANG, whenLate, null)
            : new BotException(Reason.CRASH, "threw " + describe(cause), cause);
      }
    }

    /** Interrupts the bot now, or as it begins, but never once it has answered. */
    public synchronized void interrupt() {
      interrupted = true;
      if (thinking != null) {
        thinking.interrupt();
      }
    }

    /** Makes it a hang, with this message, if there is no answer within a time from now. */
    public void giveUpAfter(Duration time, String message) {
      whenLate = message;
      var unused = answer.orTimeout(time.toNanos(), NANOSECONDS);
    }

    public boolean isOver() {
      return answer.isDone();
    }

    private Turn think(Supplier<Turn> bot) {
      setThinking(Thread.currentThread());
      try {
        return bot.get();
      } finally {
        setThinking(null);
      }
    }

    private synchronized void setThinking(@Nullable Thread thread) {
      thinking = thread;
      if (interrupted) {
        interrupt();
      }
    }

    private void limitToBudget() throws ExecutionException, InterruptedException {
      try {
        answer.get(limits.timeBudget().map(Duration::toNanos).orElse(Long.MAX_VALUE), NANOSECONDS);
      } catch (TimeoutException e) {
        interrupt();
      }
    }

    private Turn checked(@Nullable Turn turn) throws BotException {
      if (turn == null) {
        throw new BotException(Reason.ILLEGAL_TURN, "gave no turn: it answered null", null);
      }
      Optional<String> why = position.whyIllegal(turn);
      if (why.isPresent()) {
        throw new BotException(
            Reason.ILLEGAL_TURN, "answered " + turn + ", which is illegal: " + why.get(), null);
      }
      return turn;
    }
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
}
