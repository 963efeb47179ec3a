package io.shobu.bot;

import com.google.common.base.Throwables;
import io.shobu.BadInputException;
import io.shobu.bot.runner.BotException;
import io.shobu.bot.runner.BotRunner;
import io.shobu.protocol.session.Backend;
import io.shobu.protocol.session.RunningSearch;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.rules.Turn;
import io.shobu.search.Analysis;
import io.shobu.search.Limits;
import io.shobu.search.SearchListener;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;

/** A bot behind a protocol. */
final class BotBackend implements Backend {
  /** A bot that ignores its interrupt must not keep the process from quitting. */
  private static final Duration PATIENCE_AFTER_STOP = Duration.ofSeconds(1);

  private final ReportingBot bot;
  private final Consumer<String> faults;
  private final BotRunner runner = new BotRunner();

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
    runner.close();
  }

  private final class BotSearch implements RunningSearch {
    private final Game game;
    private final Limits limits;
    private final SearchListener listener;
    private final BotRunner.Request request;

    BotSearch(Game game, Limits limits, SearchListener listener) {
      this.game = game;
      this.limits = limits;
      this.listener = listener;
      request = runner.request(game.position(), limits);
    }

    @Override
    public void stop() {
      request.interrupt();
      request.giveUpAfter(PATIENCE_AFTER_STOP, "did not stop when it was interrupted");
    }

    /** A bot keeps to its budget even on the other's time, so there is no clock to start. */
    @Override
    public void ponderHit() {}

    @Override
    public List<Turn> await() {
      if (game.position().outcome().isPresent()) {
        return List.of();
      }
      try {
        return List.of(request.await(() -> bot.choose(game, limits, this::report)));
      } catch (BotException e) {
        if (e.getCause() != null) {
          faults.accept(Throwables.getStackTraceAsString(e.getCause()));
        }
        throw fault("the bot " + e.getMessage());
      } catch (InterruptedException e) {
        request.interrupt();
        Thread.currentThread().interrupt();
        throw fault("the wait for the bot was interrupted");
      }
    }

    /** A report after the answer would be taken for one about the next position. */
    private void report(Analysis analysis) {
      if (!request.isOver()) {
        listener.onProgress(analysis);
      }
    }

    private BadInputException fault(String cause) {
      faults.accept(cause);
      return new BadInputException(cause);
    }
  }
}
