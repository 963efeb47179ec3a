package io.shobu.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import com.google.common.collect.ImmutableMap;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.rules.Square;
import io.shobu.rules.Turn;
import io.shobu.testing.Positions;
import java.util.Comparator;
import java.util.concurrent.atomic.AtomicReference;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The network without a search, and the search without the network. */
class EvaluationTest {
  @Property(seed = "1", tries = 100)
  void priorsCoverTheDistinctTurnsLikeliestFirst(
      @ForAll(supplier = Positions.Live.class) Position position) {
    ImmutableMap<Turn, Double> priors = Network.bundled().priors(position);

    assertThat(priors.keySet()).containsExactlyInAnyOrderElementsOf(position.distinctTurns());
    assertThat(priors.values().asList()).isSortedAccordingTo(Comparator.reverseOrder());
    assertThat(priors.values().stream().mapToDouble(chance -> chance).sum())
        .isCloseTo(1, within(1e-9));
  }

  @Test
  void theValueIsForTheSideToMove() {
    String boards = "W3/4/4/BBBB|W3/4/4/BBBB|W3/4/4/BBBB|W3/4/4/BBBB ";

    assertThat(Network.bundled().value(Position.parse(boards + "b")).winChance())
        .isGreaterThan(0.9);
    assertThat(Network.bundled().value(Position.parse(boards + "w")).lossChance())
        .isGreaterThan(0.9);
  }

  @ParameterizedTest
  @ValueSource(strings = {"startpos", "startpos moves 0a1a2:1b1b2"})
  void theSearchFollowsTheCallersEvaluation(String text) {
    Game game = Game.parse(text);
    Side mover = game.position().sideToMove();
    Square prize = Square.parse(mover == Side.BLACK ? "3b2" : "0b3");
    Evaluation likesThePrize =
        position ->
            position
                .stoneAt(prize)
                .map(owner -> owner == position.sideToMove() ? 70 : -70)
                .orElse(0);
    try (Engine engine = Engine.builder().hashMegabytes(1).evaluation(likesThePrize).build()) {
      Analysis analysis = engine.search(game, Limits.depth(1));

      assertThat(game.play(analysis.bestTurn().orElseThrow()).position().stoneAt(prize))
          .contains(mover);
      assertThat(analysis.score().centiUnits()).isEqualTo(70);
    }
  }

  @Test
  void anEvaluationThatFailsGetsAClearErrorAndWedgesNothing() {
    AtomicReference<Evaluation> current = new AtomicReference<>(position -> Integer.MIN_VALUE);
    try (Engine engine =
        Engine.builder()
            .hashMegabytes(1)
            .evaluation(position -> current.get().evaluate(position))
            .build()) {
      assertThatIllegalStateException()
          .isThrownBy(() -> engine.search(Position.start(), Limits.infinite()))
          .withMessageContaining("gave -2147483648 for ");

      current.set(position -> Integer.parseInt("x"));
      assertThatIllegalStateException()
          .isThrownBy(() -> engine.search(Position.start(), Limits.infinite()))
          .withMessageContaining("the evaluation failed on ")
          .withCauseInstanceOf(NumberFormatException.class);

      current.set(position -> 0);
      assertThat(engine.search(Position.start(), Limits.depth(2)).depth()).isEqualTo(2);
    }
  }
}
