package io.shobu.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.shobu.testing.Positions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GameTest {
  private static final String CYCLE = "0a1a2:1a1a2 2d4d3:3d4d3 0a2a1:1a2a1 2d3d4:3d3d4 ";

  @Test
  void remembersAndUndoesItsTurns() {
    Game game = Positions.game(Position.start(), "0a1a2:1b1b2 2d4d3:3d4d3");

    assertThat(game.turns()).containsExactly(Turn.parse("0a1a2:1b1b2"), Turn.parse("2d4d3:3d4d3"));
    assertThat(game.positions()).hasSize(3).startsWith(Position.start()).endsWith(game.position());
    assertThat(game.lastTurn()).contains(Turn.parse("2d4d3:3d4d3"));
    assertThat(game.undo().flatMap(Game::undo)).contains(Game.start());
    assertThat(Game.start().undo()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 5})
  void isDrawnAtTheChosenOccurrence(int repetitions) {
    DrawRules rules = DrawRules.of(repetitions, 0);
    Game game = Positions.game(Position.start(), CYCLE.repeat(repetitions - 1));

    assertThat(rules.outcome(game).map(Outcome::reason)).contains(Outcome.Reason.REPETITION);
    assertThat(rules.outcome(game).flatMap(Outcome::winner)).isEmpty();
    assertThat(rules.outcome(game.undo().orElseThrow())).isEmpty();
  }

  @Test
  void theSameStonesWithTheOtherSideToMoveAreNoRepetition() {
    Game game =
        Positions.game(
            Position.start(), "0a1a3:1a1a3 2d4d3:3d4d3 0a3a2:1a3a2 2d3d4:3d3d4 0a2a1:1a2a1");

    assertThat(game.position().bits(Side.BLACK)).isEqualTo(Position.start().bits(Side.BLACK));
    assertThat(DrawRules.of(2, 0).outcome(game)).isEmpty();
  }

  @Test
  void theTurnLimitCountsFromTheFirstPosition() {
    Position late = Position.parse(Position.start().toString().replace("b 0", "b 500"));
    Game game = Positions.game(late, CYCLE);

    assertThat(DrawRules.of(0, 5).outcome(game)).isEmpty();
    assertThat(DrawRules.of(0, 4).outcome(game).map(Outcome::reason))
        .contains(Outcome.Reason.TURN_LIMIT);
  }

  @Test
  void aWinOnTheLastTurnStands() {
    Game game =
        Positions.game(Position.parse("W3/B3/4/4|W3/4/4/B3|W3/4/4/B3|W3/4/4/B3 b"), "1a1a2:0a3a4");

    assertThat(DrawRules.of(3, 1).outcome(game).flatMap(Outcome::winner)).contains(Side.BLACK);
  }

  @Test
  void withoutDrawRulesPlayGoesOn() {
    Game game = Positions.game(Position.start(), CYCLE.repeat(10_000));

    assertThat(DrawRules.none().outcome(game)).isEmpty();
    assertThat(game.turns()).hasSize(40_000);
  }

  @Test
  void drawRulesMustMakeSense() {
    assertThat(DrawRules.standard()).isEqualTo(DrawRules.of(3, 200));
    assertThatIllegalArgumentException().isThrownBy(() -> DrawRules.of(1, 0));
    assertThatIllegalArgumentException().isThrownBy(() -> DrawRules.of(3, -1));
  }
}
