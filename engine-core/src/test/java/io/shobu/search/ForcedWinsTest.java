package io.shobu.search;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.rules.Outcome;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.rules.Turn;
import io.shobu.testing.BruteForce;
import io.shobu.testing.Positions;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ForcedWinsTest {
  /** Proving that no shorter win exists takes too long past this, so the search is stopped. */
  private static final int MAX_TURNS_PROVED = 3;

  private final BruteForce bruteForce = new BruteForce();

  static List<List<String>> cases() throws IOException {
    return Positions.cases("forced-wins.txt");
  }

  @ParameterizedTest
  @MethodSource("cases")
  void findsTheShortestWin(List<String> fields) {
    int turns = Integer.parseInt(fields.get(1));
    CompletableFuture<Search> handle = new CompletableFuture<>();
    try (Engine engine = Engine.builder().drawRules(DrawRules.none()).build()) {
      handle.complete(
          engine.start(
              Game.from(Position.parse(fields.get(0))),
              Limits.nodes(200_000_000),
              sofar -> {
                if (turns > MAX_TURNS_PROVED
                    && sofar.score().turnsToWin().orElse(Integer.MAX_VALUE) <= turns) {
                  handle.join().stop();
                }
              }));
      Analysis analysis = handle.join().await();

      assertThat(analysis.score()).hasToString("win in " + turns);
      assertThat(analysis.bestTurn().orElseThrow().toString())
          .isIn(Splitter.on(' ').splitToList(fields.get(2)));
    }
  }

  @Property(seed = "1", tries = 150)
  void claimsNoFalseResultWhereverItIsCutOff(
      @ForAll(supplier = Positions.Sparse.class) Position position) {
    Set<Score> claims = new HashSet<>();
    try (Engine engine = Engine.builder().hashMegabytes(1).drawRules(DrawRules.none()).build()) {
      for (long nodes = 20; nodes < 5000; nodes += nodes / 4) {
        engine.newGame();
        claims.add(engine.search(position, Limits.nodes(nodes)).score());
      }
    }

    assertThat(claims).allMatch(claim -> holds(claim, position));
    claims.stream()
        .map(Score::toString)
        .filter(claim -> claim.contains(" in "))
        .forEach(Statistics::collect);
    Statistics.coverage(
        cover ->
            List.of("win in 1", "win in 2", "win in 3", "loss in 1")
                .forEach(kind -> cover.check(kind).count(count -> count > 0)));
  }

  @Property(seed = "2", tries = 200)
  void withNoTimeItStillTakesALastStone(
      @ForAll(supplier = Positions.Sparse.class) Position position) {
    try (Engine engine = Engine.builder().hashMegabytes(1).build()) {
      Turn turn = engine.search(position, Limits.nodes(0)).bestTurn().orElseThrow();

      assertThat(position.play(turn).outcome().isPresent()).isEqualTo(bruteForce.wins(position, 1));
      Statistics.collect(bruteForce.wins(position, 1));
      Statistics.coverage(cover -> cover.check(true).count(count -> count > 10));
    }
  }

  @Property(seed = "3", tries = 10)
  void finishesAWonEndingWithinTheDrawRules(@ForAll Random random) {
    Game game =
        Stream.generate(() -> Positions.withStones(random, 3, 1))
            .filter(position -> !bruteForce.wins(position, 2) && !bruteForce.loses(position, 2))
            .map(Game::from)
            .findFirst()
            .orElseThrow();
    try (Engine engine = Engine.builder().hashMegabytes(1).build()) {
      while (DrawRules.standard().outcome(game).isEmpty()) {
        game = game.play(engine.search(game, Limits.nodes(10_000)).bestTurn().orElseThrow());
      }
    }

    assertThat(DrawRules.standard().outcome(game).flatMap(Outcome::winner))
        .as("%s", game)
        .contains(Side.BLACK);
  }

  /** Estimates, and claims too deep for brute force, pass. */
  private boolean holds(Score claim, Position position) {
    int turns = claim.turnsToWin().orElse(Integer.MAX_VALUE);
    return turns > MAX_TURNS_PROVED
        || (claim.isWin() ? bruteForce.wins(position, turns) : bruteForce.loses(position, turns));
  }
}
