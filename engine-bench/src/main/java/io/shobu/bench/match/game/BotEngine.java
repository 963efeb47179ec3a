package io.shobu.bench.match.game;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Stopwatch;
import io.shobu.bot.Bot;
import io.shobu.bot.runner.BotException;
import io.shobu.bot.runner.BotRunner;
import io.shobu.rules.Game;
import io.shobu.rules.Turn;
import io.shobu.search.Limits;
import java.time.Duration;
import java.util.Optional;

/** A bot in this JVM. */
final class BotEngine implements RunningEngine {
  private final Bot bot;
  private final Duration grace;
  private final BotRunner runner = new BotRunner();

  BotEngine(Bot bot, Duration grace) {
    this.bot = requireNonNull(bot, "the supplier gave no bot");
    this.grace = grace;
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
      throw new ForfeitException(
          Termination.of(e.reason()), String.valueOf(e.getMessage()), watch.elapsed());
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
  public void kill() {
    runner.close();
  }
}
