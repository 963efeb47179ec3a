package io.shobu.bench.match;

import io.shobu.bench.match.config.MatchConfig;
import io.shobu.bench.match.config.OpeningOrder;
import io.shobu.bench.match.config.OpeningSuite;
import io.shobu.bench.match.config.RunConfig;
import io.shobu.bench.match.config.Schedule;
import io.shobu.bench.match.game.Adjudication;
import io.shobu.bench.match.game.Batch;
import io.shobu.bench.match.game.EngineConfig;
import io.shobu.bench.match.game.GameSettings;
import io.shobu.bench.match.game.Pairing;
import io.shobu.bench.match.game.PlayedGame;
import io.shobu.bench.match.game.Termination;
import io.shobu.bench.match.runner.Scheduler;
import io.shobu.bench.stats.Sprt;
import io.shobu.bench.work.Feed;
import io.shobu.bench.work.Runner;
import io.shobu.rules.Side;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Plans and results for tests that start no engine. */
public final class Matches {
  private Matches() {}

  public static MatchConfig of(int pairs, Sprt sprt, String... names) {
    List<EngineConfig> engines =
        Arrays.stream(names).map(name -> engine(name, TimeControl.depth(1), 100, 60_000)).toList();
    return new MatchConfig(
        new GameSettings(engines, 3, 200, Adjudication.NONE, 30_000, Set.of()),
        false,
        pairs,
        OpeningSuite.standard(),
        1,
        sprt,
        null,
        RunConfig.USUAL);
  }

  public static EngineConfig engine(String name, TimeControl limit, long margin, long timeout) {
    return Player.process(name, List.of(name)).resolve(limit, margin, timeout);
  }

  public static Schedule schedule(MatchConfig config) {
    OpeningOrder openings = new OpeningOrder(List.of());
    openings.addUnused(config, 0);
    return new Schedule(config, List.of(), openings);
  }

  /** A game of no turns, won by the engine of this index. */
  public static PlayedGame wonBy(int engine, Pairing pairing) {
    Side winner = pairing.black() == engine ? Side.BLACK : Side.WHITE;
    return new PlayedGame(pairing, List.of(), winner, Termination.CRASH, "It crashed");
  }

  public static PlayedGame drawn(Pairing pairing) {
    return new PlayedGame(
        pairing, List.of(), null, Termination.TURN_LIMIT, "Draw at the turn limit");
  }

  /** Plays each game by calling a function. */
  public static Runner runner(Function<Pairing, PlayedGame> result) {
    return new Runner() {
      @Override
      @SuppressWarnings("unchecked") // Only a Scheduler is run.
      public <J, R> void run(Feed<J, R> feed) throws IOException {
        for (Optional<J> batch = feed.take(2); batch.isPresent(); batch = feed.take(2)) {
          for (Pairing pairing : ((Batch) batch.get()).pairings()) {
            feed.finish((R) result.apply(pairing));
          }
        }
      }

      @Override
      public void abort() {}
    };
  }

  static void play(MatchConfig config, Path folder, Function<Pairing, PlayedGame> result)
      throws Exception {
    try (Scheduler match = Scheduler.open(config, folder)) {
      match.play(runner(result), game -> {}, warning -> {});
    }
  }
}
