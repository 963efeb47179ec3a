package io.shobu.coach;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.shobu.rules.Game;
import io.shobu.rules.IllegalTurnException;
import io.shobu.rules.Position;
import io.shobu.rules.Turn;
import io.shobu.search.Engine;
import io.shobu.search.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ReviewerTest {
  private static final String SHARP = "WWWW/4/4/BBBB|WWWW/4/4/BBBB|4/W3/4/B3|3W/4/1B2/B2B b";
  private static final String THREATENED = "WWWW/4/4/BBBB|WWWW/4/4/BBBB|4/W3/4/B3|WWWW/4/4/BBBB b";
  private static final String CORNERED = "2B1/1B2/4/3W|3W/4/2B1/2B1|4/4/3B/BB1W|W3/4/2B1/2BB b";
  private static final String WIN_IN_3 =
      "2W1/B3/2B1/1B2|W1WW/1BW1/2B1/2BB|W3/2W1/1W2/B1BW|W3/1W2/3B/W3 w";

  @Test
  void aWinThatIsTakenNeedsNoAdvice() {
    TurnReview review = review(SHARP, "0a1c3:3b2d4");

    assertThat(review.verdict()).isEqualTo(Verdict.BEST);
    assertThat(review.after().winChance()).isEqualTo(1);
    assertThat(review.better()).isEmpty();
    assertThat(review.reason()).isEmpty();
  }

  @Test
  void aMissedWinIsNamedWithWhatItCosts() {
    TurnReview review = review(SHARP, "0d1d2:1d1d2");

    assertThat(review.verdict()).isEqualTo(Verdict.MISSED_WIN);
    assertThat(review.before()).hasToString("win in 1");
    assertThat(review.after()).hasToString("loss in 1");
    assertThat(review.reason())
        .contains(
            "misses the chance to shove off White's last stone on board 3,"
                + " and lets White shove off your last stone on board 2");
    Turn better = review.better().orElseThrow().turns().get(0);
    assertThat(review.position().play(better).outcome()).isPresent();
  }

  @Test
  void aLongerForcedWinIsMissedToo() {
    Position position = Position.parse(WIN_IN_3);
    Turn other = position.legalTurns().get(0);

    TurnReview review = review(WIN_IN_3, other.toString());

    assertThat(review.verdict()).isIn(Verdict.MISSED_WIN, Verdict.SLOWER_WIN);
    assertThat(review.better().orElseThrow().turns().get(0)).hasToString("3a4b4:0c4d4");
    assertThat(review.reason().orElseThrow()).contains("win in 3");
  }

  @Test
  void aWinByLeavingNoTurnIsPutInItsOwnWords() {
    assertThat(Position.parse(CORNERED).legalTurns())
        .map(turn -> review(CORNERED, turn.toString(), 1).reason().orElse(""))
        .contains("misses the chance to leave White with no legal turn");
  }

  @Test
  void aSlowerWinIsToldApartFromAMissedOne() {
    TurnReview review = review(CORNERED, Position.parse(CORNERED).legalTurns().get(0).toString());

    assertThat(review.verdict()).isEqualTo(Verdict.SLOWER_WIN);
    assertThat(review.reason()).contains("wins in 2 where you could win in 1");
  }

  @Test
  void ignoringAThreatToALastStoneIsMarkedHoweverBadThingsWere() {
    TurnReview review = review(THREATENED, "0d1d2:1d1d2");

    assertThat(review.verdict()).isIn(Verdict.INACCURACY, Verdict.MISTAKE, Verdict.BLUNDER);
    assertThat(review.reason()).contains("lets White shove off your last stone on board 2");
  }

  @Test
  void anIllegalTurnIsRefused() {
    assertThatThrownBy(() -> review(SHARP, "0a1a2:2a1a2")).isInstanceOf(IllegalTurnException.class);
  }

  @Test
  void anInterruptKeepsTheTurnsDoneSoFar() {
    try (Engine engine = Engine.builder().hashMegabytes(1).build()) {
      List<TurnReview> turns =
          Reviewer.of(engine, Limits.depth(2))
              .review(randomGame(new Random(1), 6), turn -> Thread.currentThread().interrupt());

      assertThat(Thread.interrupted()).isTrue();
      assertThat(turns).hasSize(1);
    }
  }

  @Property(seed = "71", tries = 8)
  void everyTurnOfAGameGetsAConsistentReview(@ForAll long seed) {
    Game game = randomGame(new Random(seed), 60);
    List<TurnReview> told = new ArrayList<>();
    try (Engine engine = Engine.builder().hashMegabytes(1).build()) {
      assertThat(Reviewer.of(engine, Limits.nodes(2000)).review(game, told::add)).isEqualTo(told);
    }

    assertThat(told).map(TurnReview::turn).isEqualTo(game.turns());
    for (TurnReview review : told) {
      boolean isFine = review.verdict() == Verdict.BEST || review.verdict() == Verdict.GOOD;
      assertThat(review.after()).isLessThanOrEqualTo(review.before());
      assertThat(review.reason().isEmpty()).isEqualTo(isFine);
      assertThat(review.verdict() == Verdict.MISSED_WIN)
          .isEqualTo(review.before().isWin() && !review.after().isWin());
      Position position = review.position();
      review
          .better()
          .map(line -> position.play(line.turns().get(0)))
          .ifPresent(next -> assertThat(next).isNotEqualTo(position.play(review.turn())));
    }
  }

  private static TurnReview review(String sfen, String turn) {
    return review(sfen, turn, 7);
  }

  private static TurnReview review(String sfen, String turn, int depth) {
    try (Engine engine = Engine.builder().hashMegabytes(1).build()) {
      return Reviewer.of(engine, Limits.depth(depth))
          .review(Game.from(Position.parse(sfen)), Turn.parse(turn));
    }
  }

  private static Game randomGame(Random random, int length) {
    Game game = Game.start();
    while (game.length() < length && game.position().outcome().isEmpty()) {
      List<Turn> turns = game.position().legalTurns();
      game = game.play(turns.get(random.nextInt(turns.size())));
    }
    return game;
  }
}
