package io.shobu.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.collect.Lists;
import io.shobu.internal.search.Scores;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.rules.Outcome;
import io.shobu.rules.Position;
import io.shobu.rules.Turn;
import io.shobu.testing.Positions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class AnalysisTest {
  private static final Position OUTNUMBERED =
      Position.parse("WWWW/4/4/B3|WWWW/4/4/B3|WWWW/4/4/B3|WWWW/4/4/B3 w");
  private static final String ALL_BUT_A_CYCLE = "2d4d3:3d4d3 0a1b1:1a1b1 2d3d4:3d3d4 ";
  private static final String CLOSING_TURN = "0b1a1:1b1a1";
  private static final Position WIN_IN_TWO =
      Position.parse("4/WBW1/2W1/4|1W2/3W/BW2/2BB|2W1/3B/3W/4|4/2W1/3B/1B2 w 35");

  @Property(seed = "1", tries = 100)
  void linesAreLegalDistinctAndSorted(
      @ForAll(supplier = Positions.Live.class) Position position,
      @ForAll @IntRange(min = 1, max = 300) int wanted,
      @ForAll @IntRange(max = 20_000) int nodes) {
    int results = (int) position.legalTurns().stream().map(position::play).distinct().count();
    List<Analysis> reports = new ArrayList<>();
    try (Engine engine = engine(DrawRules.standard())) {
      Analysis last =
          engine.search(Game.from(position), Limits.nodes(nodes).withLines(wanted), reports::add);
      reports.add(last);
    }

    for (Analysis analysis : reports) {
      assertThat(analysis.lines())
          .hasSize(Math.min(wanted, results))
          .isSortedAccordingTo(Comparator.comparing(Line::score).reversed());
      assertThat(analysis.lines().stream().map(line -> position.play(line.turns().get(0))))
          .doesNotHaveDuplicates();
      analysis.lines().forEach(line -> assertLegal(position, line));
    }
    assertThat(Lists.transform(reports, Analysis::depth)).isSorted();
  }

  @Property(seed = "2", tries = 60)
  void choosesAmongTheGivenTurnsOnly(
      @ForAll(supplier = Positions.Live.class) Position position, @ForAll Random random) {
    List<Turn> legal = position.legalTurns();
    List<Turn> given = random.ints(3, 0, legal.size()).mapToObj(legal::get).toList();
    try (Engine engine = engine(DrawRules.standard())) {
      Analysis analysis = engine.search(position, Limits.depth(3).withTurns(given).withLines(5));

      assertThat(analysis.lines())
          .isNotEmpty()
          .allMatch(line -> given.contains(line.turns().get(0)));
    }
  }

  @Property(seed = "3", tries = 15)
  void oneThreadRepeatsExactly(@ForAll(supplier = Positions.Live.class) Position position) {
    try (Engine fresh = engine(DrawRules.standard());
        Engine used = engine(DrawRules.standard())) {
      used.search(position, Limits.nodes(5000).withLines(2));
      used.newGame();
      for (Limits limits : List.of(Limits.depth(4), Limits.nodes(10_000))) {
        assertThat(used.search(position, limits))
            .hasToString(fresh.search(position, limits).toString());
      }
    }
  }

  @Test
  void aFinishedGameHasAScoreAndNoTurn() {
    Analysis analysis = search(DrawRules.standard(), Game.from(Positions.BLOCKED));

    assertThat(analysis.bestTurn()).isEmpty();
    assertThat(analysis.score()).hasToString("loss in 0");
  }

  @Test
  void theWeakerSideTakesADrawByRepetition() {
    Game game = Positions.game(OUTNUMBERED, ALL_BUT_A_CYCLE + CLOSING_TURN + " " + ALL_BUT_A_CYCLE);

    Analysis analysis = search(DrawRules.standard(), game);

    assertThat(analysis.score().centiUnits()).isZero();
    assertThat(
            DrawRules.standard()
                .outcome(game.play(analysis.bestTurn().orElseThrow()))
                .map(Outcome::reason))
        .contains(Outcome.Reason.REPETITION);
    assertThat(search(DrawRules.none(), game).score().centiUnits()).isNegative();
  }

  @Test
  void aSecondOccurrenceDrawsOnlyIfTheRulesSaySo() {
    Game game = Positions.game(OUTNUMBERED, ALL_BUT_A_CYCLE);

    assertThat(search(DrawRules.of(2, 0), game).score().centiUnits()).isZero();
    assertThat(search(DrawRules.standard(), game).score().centiUnits()).isNegative();
  }

  @Test
  void aWinCountsOnlyWithinTheTurnLimit() {
    try (Engine engine = engine(DrawRules.of(0, 3))) {
      assertThat(engine.search(WIN_IN_TWO, Limits.depth(5)).score()).hasToString("win in 2");

      engine.setDrawRules(DrawRules.of(0, 2));

      assertThat(engine.search(WIN_IN_TWO, Limits.depth(5)).score().centiUnits()).isZero();
    }
  }

  @Test
  void aDrawnGameStillGetsALegalTurn() {
    Game game = Positions.game(OUTNUMBERED, (ALL_BUT_A_CYCLE + CLOSING_TURN + " ").repeat(60));

    assertThat(search(DrawRules.standard(), game).bestTurn().orElseThrow())
        .isIn(game.position().legalTurns());
  }

  @Property(seed = "4", tries = 200)
  void chancesAddUpAndMirror(@ForAll @IntRange(min = -Scores.WIN, max = Scores.WIN) int value) {
    Score score = new Score(value);

    assertThat(score.winChance() + score.drawChance() + score.lossChance())
        .isCloseTo(1, within(1e-9));
    assertThat(score.winChance())
        .isEqualTo(new Score(-value).lossChance())
        .isLessThanOrEqualTo(new Score(value + 1).winChance());
  }

  @Test
  void aScoreForTheOpponentCountsTheTurnThatLedToIt() {
    assertThat(Score.lossIn(2).forOpponent()).isEqualTo(Score.winIn(3));
    assertThat(Score.winIn(2).forOpponent()).isEqualTo(Score.lossIn(2));
    assertThat(Score.estimate(90).in(OUTNUMBERED).forOpponent().lossChance())
        .isEqualTo(Score.estimate(90).in(OUTNUMBERED).winChance());
  }

  private static void assertLegal(Position first, Line line) {
    Position position = first;
    for (Turn turn : line.turns()) {
      assertThat(position.whyIllegal(turn)).as("%s", line).isEmpty();
      position = position.play(turn);
    }
  }

  private static Analysis search(DrawRules rules, Game game) {
    try (Engine engine = engine(rules)) {
      return engine.search(game, Limits.depth(4));
    }
  }

  private static Engine engine(DrawRules rules) {
    return Engine.builder().hashMegabytes(1).drawRules(rules).build();
  }
}
