package io.shobu.bench.match;

import io.shobu.bench.match.play.Batch;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;

import io.shobu.bench.match.play.Conditions;
import io.shobu.bench.match.play.Ending;
import io.shobu.bench.match.play.EngineSpec;
import io.shobu.bench.match.play.Fixture;
import io.shobu.bench.match.play.Pace;
import io.shobu.bench.match.play.PlayedGame;
import io.shobu.bench.match.play.Protocol;
import io.shobu.bench.stats.Sprt;
import io.shobu.rules.Side;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Plans and results for tests that start no engine. */
final class Plans {
  private Plans() {}

  static Plan of(int pairs, Sprt sprt, String... names) {
    List<EngineSpec> engines =
        Arrays.stream(names)
            .map(
                name ->
                    new EngineSpec(
                        name, List.of(name), Protocol.UGI, Map.of(), Pace.depth(1), 100, 60_000))
            .toList();
    return new Plan(
        new Conditions(engines, 3, 200, 30_000), false, pairs, OpeningBook.standard(), 1, sprt);
  }

  static Schedule schedule(Plan plan) {
    return new Schedule(plan, List.of("startpos"));
  }

  /** A game of no turns, won by the engine of this index. */
  static PlayedGame wonBy(int engine, Fixture fixture) {
    Side winner = fixture.black() == engine ? Side.BLACK : Side.WHITE;
    return new PlayedGame(fixture, List.of(), winner, Ending.CRASH, "It crashed");
  }

  static PlayedGame drawn(Fixture fixture) {
    return new PlayedGame(fixture, List.of(), null, Ending.TURN_LIMIT, "Draw at the turn limit");
  }

/** Plays each game by calling a function. */
static BatchRunner runner(Function<Fixture, PlayedGame> result) { return 
          new BatchRunner() {
            @Override
            public void run(Work work) {
              for (Optional<Batch> batch = work.take(2); batch.isPresent(); batch = work.take(2)) {
                batch.get().fixtures().stream().map(result).forEach(work::finish);
              }
            }

            @Override
            public void abort() {}
          };}

static void play(Plan plan, Path folder, Function<Fixture, PlayedGame> result) throws Exception {
 try (Match match = Match.open(plan, folder, new Notices(new PrintWriter(new StringWriter()), false))) { match.play(runner(result)); }
}
}
