package io.shobu.bench.match;

import io.shobu.bench.match.config.MatchConfig;
import io.shobu.bench.match.config.OpeningBook;
import io.shobu.bench.match.config.Schedule;
import io.shobu.bench.match.game.Batch;
import io.shobu.bench.match.game.EngineConfig;
import io.shobu.bench.match.game.GameSettings;
import io.shobu.bench.match.game.Pairing;
import io.shobu.bench.match.game.PlayedGame;
import io.shobu.bench.match.game.Protocol;
import io.shobu.bench.match.game.TimeControl;
import io.shobu.bench.match.process.Termination;
import io.shobu.bench.stats.Sprt;
import io.shobu.rules.Side;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Plans and results for tests that start no engine. */
public final class Matches {
  private Matches() {}

  public static MatchConfig of(int pairs, Sprt sprt, String... names) {
    List<EngineConfig> engines =
        Arrays.stream(names)
            .map(
                name ->
                    new EngineConfig(
                        name,
                        List.of(name),
                        Protocol.UGI,
                        Map.of(),
                        TimeControl.depth(1),
                        100,
                        60_000))
            .toList();
    return new MatchConfig(
        new GameSettings(engines, 3, 200, 30_000), false, pairs, OpeningBook.standard(), 1, sprt);
  }

  public static Schedule schedule(MatchConfig config) {
    return new Schedule(config, List.of("startpos"));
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
  static BatchRunner runner(Function<Pairing, PlayedGame> result) {
    return new BatchRunner() {
      @Override
      public void run(Work work) {
        for (Optional<Batch> batch = work.take(2); batch.isPresent(); batch = work.take(2)) {
          batch.get().pairings().stream().map(result).forEach(work::finish);
        }
      }

      @Override
      public void abort() {}
    };
  }

  static void play(MatchConfig config, Path folder, Function<Pairing, PlayedGame> result)
      throws Exception {
    try (Match match =
        Match.open(config, folder, new Notices(new PrintWriter(new StringWriter()), false))) {
      match.play(runner(result), game -> {});
    }
  }
}
