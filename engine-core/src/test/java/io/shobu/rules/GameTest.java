package io.shobu.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.base.Ascii;
import io.shobu.testing.Positions;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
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

  @Property(seed = "7", tries = 100)
  void readsWhatItWrites(
      @ForAll(supplier = Positions.Any.class) Position first, @ForAll Random random) {
    Game game = Game.from(first);
    for (int left = random.nextInt(6); left > 0 && game.position().outcome().isEmpty(); left--) {
      List<Turn> turns = game.position().legalTurns();
      game = game.play(turns.get(random.nextInt(turns.size())));
    }

    assertThat(Game.parse(game.toString())).isEqualTo(game);
    assertThat(Game.parse(" FEN  " + Ascii.toUpperCase(game.toString()) + "\r\n")).isEqualTo(game);
  }

  @Test
  void namesTheTurnThatItCannotRead() {
    assertThatThrownBy(() -> Game.parse("startpos moves 0a1a2:1b1b2 0a2a3:1b2b3"))
        .isInstanceOf(IllegalTurnException.class)
        .hasMessageStartingWith("turn 2: ");
    assertThatThrownBy(() -> Game.parse("startpos moves e4"))
        .isInstanceOf(NotationException.class)
        .hasMessageStartingWith("turn 1: 'e4'");
    assertThatThrownBy(() -> Game.parse("startpos 0a1a2:1b1b2"))
        .hasMessageContaining("write moves");
  }

  @Test
  void aRepeatedPositionHasTheSameKey() {
    Game game = Game.parse("startpos moves 0a1a2:1a1a2 2d4d3:3d4d3 0a2a1:1a2a1 2d3d4:3d3d4");

    assertThat(game.repetitions()).isEqualTo(2);
    assertThat(game.position().key())
        .isEqualTo(Position.start().key())
        .isEqualTo(0x8b6340da1398b4L);
    assertThat(game.positions().stream().map(Position::key).distinct()).hasSize(4);
  }
}
