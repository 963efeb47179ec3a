package io.shobu.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.rules.Outcome;
import io.shobu.rules.Position;
import io.shobu.rules.Turn;
import io.shobu.testing.GameMinimax;
import io.shobu.testing.Oracle;
import io.shobu.testing.Positions;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;

/** Wins, losses and draws are stated where they hold, and only there. */
class StatedResultsTest {
  @Test
  void aWinFromAnEarlierHistoryIsNotStatedOnceTheDefenderCanRepeat() {
    Game whole =
        Game.parse(
            """
            2B1/1W2/B3/4|1W1B/B3/1W2/B3|4/WB2/1W2/B3|4/2W1/3B/3B b 0 moves
            0a2b2:1a3b3 3c3b4:0b3a4 0c4b3:1d4c3 2b2a2:1b2a2 0b3a3:3d1c1 2a2c2:1b4d4
            0a3b3:3c1d1 2c2a2:1d4b4 0b3c4:1c3d4 3b4c3:0a4b3 0b2a2:1b3a3 2a2b2:1a2b2
            """);
    assertThat(new GameMinimax(DrawRules.standard()).wins(whole, 3)).isFalse();

    try (Engine engine = Engine.builder().build()) {
      Game game = Game.from(whole.firstPosition());
      assertThat(engine.search(game, Limits.nodes(100_000)).score()).isEqualTo(Score.winIn(3));
      game = Positions.game(game, whole.turns().subList(0, 2));
      assertThat(engine.search(game, Limits.nodes(100_000)).score().isWin()).isTrue();

      assertThat(engine.search(whole, Limits.nodes(100_000)).score()).isLessThan(Score.winIn(3));
      assertThat(engine.search(whole, Limits.infinite().withMate(3)).score())
          .isLessThan(Score.winIn(3));
    }
  }

  @Test
  void aWinsLineGoesPastACheckWithNoAnswer() {
    Game game = Game.parse("1B2/2W1/4/BW1B|4/4/2B1/3W|3W/4/1BB1/B1B1|1W2/3W/W1W1/BBBB b 26");

    Line line = search(game, DrawRules.standard(), Limits.depth(9)).lines().get(0);

    assertThat(line.score()).isEqualTo(Score.winIn(2));
    assertThat(line.turns()).hasSize(3);
    assertThat(Positions.game(game, line.turns()).position().outcome().flatMap(Outcome::winner))
        .contains(game.position().sideToMove());
  }

  @Test
  void aLostPositionNeverFallsBackOnAStaticScore() {
    Game game = Game.parse("B1WW/2B1/4/2BB|WWWW/4/2B1/BBB1|3W/3W/3W/BBWB|3W/3W/4/B2W b 8");

    for (long nodes = 16_000; nodes <= 32_000; nodes += 2000) {
      Analysis analysis = search(game, DrawRules.standard(), Limits.nodes(nodes));

      assertThat(analysis.score()).as("%s nodes", nodes).isLessThan(Score.estimate(-500));
    }
  }

  @Test
  void theTurnLimitIsACertainDraw() {
    Score score = search(Game.start(), DrawRules.of(3, 1), Limits.depth(5)).score();

    assertThat(score).hasToString("draw");
    assertThat(List.of(score.winChance(), score.drawChance(), score.lossChance()))
        .containsExactly(0.0, 1.0, 0.0);
    assertThat(score.forOpponent().in(Position.start()).isDraw()).isTrue();
    assertThat(Score.estimate(0).isDraw()).isFalse();
  }

  @Property(seed = "1", tries = 150)
  void turnsThatWinAtOnceHaveNearlyAllOfThePriors(
      @ForAll(supplier = Positions.Live.class) Position position) {
    Map<String, Oracle> next = new Oracle(position.toString()).turns();
    Map<Turn, Double> priors = Network.bundled().priors(position);
    List<Turn> wins =
        priors.keySet().stream()
            .filter(turn -> next.get(turn.toString()).moverHasLostABoard())
            .toList();

    assertThat(priors.values().stream().mapToDouble(chance -> chance).sum())
        .isCloseTo(1, within(1e-9));
    if (!wins.isEmpty()) {
      assertThat(priors.keySet().stream().limit(wins.size())).containsExactlyElementsOf(wins);
      assertThat(wins.stream().mapToDouble(priors::get).sum()).isGreaterThan(0.99);
    }
    Statistics.collect(wins.isEmpty());
    Statistics.coverage(seen -> seen.check(false).count(n -> n >= 20));
  }

  private static Analysis search(Game game, DrawRules rules, Limits limits) {
    try (Engine engine = Engine.builder().drawRules(rules).build()) {
      return engine.search(game, limits);
    }
  }
}
