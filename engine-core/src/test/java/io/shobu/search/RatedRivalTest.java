package io.shobu.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Turn;
import io.shobu.testing.Positions;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RatedRivalTest {
  private static final Game OPENED = Positions.game(Position.start(), "0a1a2:1b1b2");

  private final Engine engine = Engine.builder().hashMegabytes(1).build();

  @AfterEach
  void close() {
    engine.close();
  }

  @ParameterizedTest
  @ValueSource(ints = {-1, Rival.MAX_ELO + 1})
  void aRatingOutsideTheScaleIsRefused(int elo) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Rival.ofElo(elo, 1))
        .withMessage("a rival's rating must be from 0 to %s, not %s", Rival.MAX_ELO, elo);
  }

  @Test
  void zeroPicksAnyTurnAsOftenAsAnother() {
    List<Turn> turns = OPENED.position().distinctTurns();
    int each = 10;

    Multiset<Turn> played = choices(0, each * turns.size());

    double chiSquared =
        turns.stream().mapToDouble(turn -> Math.pow(played.count(turn) - each, 2) / each).sum();
    assertThat(chiSquared).isLessThan(turns.size() + 4 * Math.sqrt(2.0 * turns.size()));
  }

  @Test
  void aMiddlingRatingPlaysNaturalTurns() {
    Map<Turn, Double> priors = Network.bundled().priors(OPENED.position());
    List<Turn> worseHalf = priors.keySet().stream().skip(priors.size() / 2).toList();

    Multiset<Turn> played = choices(Rival.MAX_ELO / 2, 200);

    assertThat(played.elementSet()).hasSizeGreaterThan(5);
    assertThat(worseHalf.stream().mapToInt(played::count).sum()).isLessThan(played.size() / 10);
  }

  @Test
  void everyRatingTakesMoreCareThanTheOneBelow() {
    for (int elo = 1; elo <= Rival.MAX_ELO; elo++) {
      RatingScale.Setting low = RatingScale.at(elo - 1);
      RatingScale.Setting high = RatingScale.at(elo);

      assertThat(high.sharpness() / 2 + high.turns())
          .isStrictlyBetween(
              low.sharpness() / 2 + low.turns(), low.sharpness() / 2 + low.turns() * 1.01);
      assertThat(high.nodes()).isBetween(low.nodes(), low.nodes() * 1.01);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1500, Rival.MAX_ELO})
  void aSeedGivesTheSameAnswerWhateverTheThreads(int elo) {
    Limits limits = Limits.rival(Rival.ofElo(elo, 7));
    Analysis alone = engine.search(OPENED, limits);

    try (Engine threaded = Engine.builder().hashMegabytes(1).threads(3).build()) {
      assertThat(threaded.search(OPENED, limits).lines()).isEqualTo(alone.lines());
    }
    assertThat(Rival.ofElo(elo, 7).wasCutShort(alone)).isFalse();
  }

  @Test
  void itsScoreIsThatOfAPlainSearchOfItsTurn() {
    for (int seed = 0; seed < 10; seed++) {
      engine.newGame();
      Analysis rivals = engine.search(OPENED, Limits.rival(Rival.ofElo(600, seed)));
      engine.newGame();
      Limits plain = Limits.nodes(rivals.nodes()).withTurns(rivals.bestTurn().stream().toList());

      assertThat(engine.search(OPENED, plain).lines()).isEqualTo(rivals.lines());
    }
  }

  @Test
  void itKeepsToTheGivenTurns() {
    List<Turn> given = OPENED.position().legalTurns().subList(0, 3);

    for (int seed = 0; seed < 10; seed++) {
      Limits limits = Limits.rival(Rival.ofElo(300 * seed, seed)).withTurns(given);

      assertThat(engine.search(OPENED, limits).bestTurn().orElseThrow()).isIn(given);
    }
  }

  private Multiset<Turn> choices(int elo, int seeds) {
    Multiset<Turn> played = HashMultiset.create();
    for (int seed = 0; seed < seeds; seed++) {
      Limits limits = Limits.rival(Rival.ofElo(elo, seed)).withNodes(0);
      played.add(engine.search(OPENED, limits).bestTurn().orElseThrow());
    }
    return played;
  }
}
