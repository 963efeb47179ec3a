package io.shobu.bot;

import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import io.shobu.BadInputException;
import io.shobu.protocol.io.InterruptibleCall;
import io.shobu.protocol.session.Backend;
import io.shobu.protocol.session.RunningSearch;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.rules.Turn;
import io.shobu.search.Limits;
import io.shobu.search.SearchListener;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs a bot on a thread of its own, interrupts it in time, and checks what it answers. */
final class BotBackend implements Backend {
  /** A bot that ignores its interrupt must not keep the process from quitting. */
  private static final Duration PATIENCE_AFTER_STOP = Duration.ofSeconds(1);

  private final ReportingBot bot;
  private final Consumer<String> faults;
  private final ExecutorService thinker =
      Executors.newSingleThreadExecutor(
          new ThreadFactoryBuilder().setDaemon(true).setNameFormat("shobu-bot").build());

  BotBackend(ReportingBot bot, Consumer<String> faults) {
    this.bot = bot;
    this.faults = faults;
  }

  @Override
  public RunningSearch start(
      Game game, DrawRules rules, Limits limits, long askedAt, SearchListener listener) {
    Limits left = limits.withElapsed(Duration.ofNanos(System.nanoTime() - askedAt));
    return new BotSearch(game, left, listener);
  }

  @Override
  public void close() {
    thinker.shutdownNow();
  }

  private final class BotSearch implements RunningSearch {
    private final Game game;
    private final Limits limits;
    private final InterruptibleCall<Turn> call;
    private final CompletableFuture<Turn> answer;

    BotSearch(Game game, Limits limits, SearchListener listener) {
      this.game = game;
      this.limits = limits;
      CompletableFuture<Turn> future = new CompletableFuture<>();
      // A report after the answer would be taken for one about the next position.
      SearchListener untilAnswered =
          analysis -> {
            if (!future.isDone()) {
              listener.onProgress(analysis);
            }
          };
      answer = future;
      call = new InterruptibleCall<>(() -> bot.choose(game, limits, untilAnswered));
    }

    @Override
    public void stop() {
      call.interrupt();
      var unused = answer.orTimeout(PATIENCE_AFTER_STOP.toMillis(), MILLISECONDS);
    }

    /** A bot keeps to its budget even on the other's time, so there is no clock to start. */
    @Override
    public void ponderHit() {}

    @Override
    public List<Turn> await() {
      if (game.position().outcome().isPresent()) {
        return List.of();
      }
      var unused = answer.completeAsync(call::call, thinker);
      limits.timeBudget().ifPresent(this::interruptAfter);
      try {
        return List.of(checked(answer.join()));
      } catch (CompletionException e) {
        Throwable cause = requireNonNullElse(e.getCause(), e);
        if (cause instanceof TimeoutException) {
          throw fault("the bot did not stop when it was interrupted");
        }
        faults.accept(Throwables.getStackTraceAsString(cause));
        throw fault("the bot threw " + cause);
      }
    }

    private void interruptAfter(Duration budget) {
      CompletableFuture.delayedExecutor(budget.toNanos(), NANOSECONDS, Runnable::run)
          .execute(call::interrupt);
    }

    private Turn checked(@Nullable Turn turn) {
      if (turn == null) {
        throw fault("the bot gave no turn");
      }
      Optional<String> why = game.position().whyIllegal(turn);
      if (why.isPresent()) {
        throw fault("the bot's " + turn + " is illegal: " + why.get());
      }
      return turn;
    }

    private BadInputException fault(String cause) {
      faults.accept(cause);
      return new BadInputException(cause);
    }
  }
}
