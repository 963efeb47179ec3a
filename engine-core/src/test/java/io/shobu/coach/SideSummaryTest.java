package io.shobu.coach;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.rules.Turn;
import io.shobu.search.Line;
import io.shobu.search.Score;
import java.util.List;
import org.junit.jupiter.api.Test;

class SideSummaryTest {
  private static final Position BLACKS = Position.start();
  private static final Position WHITES = BLACKS.play(Turn.parse("0a1a2:1a1a2"));

  @Test
  void sumsUpEachSidesOwnTurns() {
    TurnReview halfGone = turn(BLACKS, Score.draw(), Score.lossIn(9));
    TurnReview best = turn(WHITES, Score.draw(), Score.draw());
    List<TurnReview> game =
        List.of(halfGone, best, halfGone, best, turn(BLACKS, Score.draw(), Score.draw()));

    SideSummary black = SideSummary.of(Side.BLACK, game);

    assertThat(black.accuracy().orElseThrow()).isCloseTo((2 * 0.0992 + 1) / 3, within(1e-4));
    assertThat(black.turningPoint()).hasValue(2);
    assertThat(black.verdicts()).containsEntry(Verdict.BLUNDER, 2).containsEntry(Verdict.GOOD, 0);
    assertThat(black).hasToString("Black: best 1, blunder 2; accuracy 40%; turning point: turn 3");
    assertThat(SideSummary.of(Side.WHITE, game)).hasToString("White: best 2; accuracy 100%");
  }

  @Test
  void aMarkedTurnCostsAccuracyEvenIfItChangesNoChance() {
    SideSummary summary =
        SideSummary.of(Side.BLACK, List.of(turn(BLACKS, Score.winIn(1), Score.winIn(2))));

    assertThat(summary).hasToString("Black: slower win 1; accuracy 63%");
  }

  @Test
  void aSideWithNoTurnsHasNoAccuracy() {
    SideSummary summary = SideSummary.of(Side.WHITE, List.of());

    assertThat(summary.accuracy()).isEmpty();
    assertThat(summary).hasToString("White: no turns");
  }

  private static TurnReview turn(Position position, Score before, Score after) {
    List<Turn> turns = position.legalTurns();
    return new TurnReview(
        position,
        turns.get(0),
        new Assessment(Line.of(after, turns.subList(0, 1)), 0),
        new Assessment(Line.of(before, turns.subList(1, 2)), 0));
  }
}
