package io.shobu.bench.match.game;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Stopwatch;
import com.google.common.base.Throwables;
import io.shobu.bot.Bot;
import io.shobu.bot.runner.BotException;
import io.shobu.bot.runner.BotRunner;
import io.shobu.client.Transcript;
import io.shobu.rules.Game;
import io.shobu.rules.Turn;
import io.shobu.search.Limits;
import java.time.Duration;
import java.util.Optional;

/** A bot in this JVM. */
final class BotEngine implements RunningEngine {
  private final Bot bot;
  private final Duration grace;
  private final Transcript log;
  private final BotRunner runner = new BotRunner();

  BotEngine(Bot bot, Duration grace, Transcript log) {
    this.bot = requireNonNull(bot, "the supplier gave no bot");
    this.grace = grace;
    this.log = log;
  }

  @Override
  public Answer think(Game game, Limits own, Limits opponent)
      throws ForfeitException, InterruptedException {
    Duration timeout = own.clock().or(own::time).orElse(Duration.ZERO).plus(grace);
    BotRunner.Request request = runner.request(game.position(), own);
    request.giveUpAfter(timeout, "gave no answer in " + timeout.toMillis() + " ms");
    Stopwatch watch = Stopwatch.createStarted();
    try {
      Turn turn = request.await(() -> bot.choose(game, own));
      return new Answer(turn, watch.elapsed(), Optional.empty(), 0, 0);
    } catch (BotException e) {
      Duration time = watch.elapsed();
      if (e.getCause() != null) {
        Throwables.getStackTraceAsString(e.getCause())
            .lines()
            .forEach(line -> log.add(Transcript.Pipe.STDERR, line));
      }
      throw new ForfeitException(Termination.of(e.reason()), String.valueOf(e.getMessage()), time);
    }
  }

  @Override
  public void kill() {
    runner.close();
  }
}
