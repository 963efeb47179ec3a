package io.shobu.coach;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.google.common.collect.Lists;
import io.shobu.Explanation;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.rules.IllegalTurnException;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.rules.Square;
import io.shobu.rules.Turn;
import io.shobu.search.Engine;
import io.shobu.search.Limits;
import io.shobu.search.Score;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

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
                + " and lets White shove off Black's last stone on board 2");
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
    Game game = Game.parse(CORNERED);
    try (Engine engine = Engine.builder().hashMegabytes(1).drawRules(DrawRules.of(3, 1)).build()) {
      TurnReview drawn =
          Reviewer.of(engine, Limits.depth(1)).review(game, game.position().legalTurns().get(0));

      assertThat(drawn.verdict()).isEqualTo(Verdict.MISSED_WIN);
      assertThat(drawn.reason()).contains("misses the chance to leave White with no legal turn");
    }
  }

  @Test
  void aSlowerWinIsToldApartFromAMissedOne() {
    TurnReview review = review(CORNERED, Position.parse(CORNERED).legalTurns().get(0).toString());

    assertThat(review.verdict()).isEqualTo(Verdict.SLOWER_WIN);
    assertThat(review.reason()).contains("wins in 2 where Black could win in 1");
  }

  @Test
  void ignoringAThreatToALastStoneIsMarkedHoweverBadThingsWere() {
    TurnReview review = review(THREATENED, "0d1d2:1d1d2");

    assertThat(review.verdict()).isEqualTo(Verdict.BLUNDER);
    assertThat(review.reason()).contains("lets White shove off Black's last stone on board 2");
    assertThat(review.explanation().map(Explanation::kind)).contains(Reason.LAST_STONE_LOST);
    assertThat(review.explanation().orElseThrow().values())
        .isEqualTo(Map.of("side", Side.BLACK, "board", 2));
  }

  @ParameterizedTest
  @EnumSource
  void everyReasonCanBePutIntoWords(Reason reason) {
    Map<String, Object> examples =
        Map.of(
            "side", Side.BLACK, "square", Square.parse("2c4"), "exact", true, "betterExact", false);
    Object[] values =
        Pattern.compile("\\{(\\w+)")
            .matcher(reason.wording())
            .results()
            .map(found -> found.group(1))
            .distinct()
            .map(name -> examples.getOrDefault(name, 3))
            .toArray();

    assertThat(reason.of(values).toString()).doesNotContain("{", "true", "false", "2c4");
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
      assertThat(review.reason().orElse("")).doesNotContain("you");
      assertThat(review.verdict() == Verdict.GOOD && review.after().equals(Score.lossIn(1)))
          .isFalse();
      assertThat(review.verdict() == Verdict.MISSED_WIN)
          .isEqualTo(review.before().isWin() && review.after().isLoss());
      Position position = review.position();
      review
          .better()
          .map(line -> position.play(line.turns().get(0)))
          .ifPresent(next -> assertThat(next).isNotEqualTo(position.play(review.turn())));
    }
  }

  @Property(seed = "72", tries = 8)
  void aTurnsScoreAfterIsTheNextOnesScoreBefore(@ForAll long seed) {
    try (Engine engine = Engine.builder().hashMegabytes(1).build()) {
      List<TurnReview> turns =
          Reviewer.of(engine, Limits.nodes(2000))
              .review(halfSensibleGame(engine, new Random(seed)));

      assertThat(turns).hasSizeGreaterThan(5);
      for (int i = 1; i < turns.size(); i++) {
        Score after = turns.get(i - 1).after();
        Score before = turns.get(i).before();
        assertThat(turns.get(i - 1).chanceAfter() + turns.get(i).chanceBefore())
            .isCloseTo(1, within(1e-9));
        assertThat(after.centiUnits() + before.centiUnits())
            .isEqualTo(before.isWin() ? 1 : before.isLoss() ? -1 : 0);
      }
    }
  }

  @Test
  void theSameGameGetsTheSameReviewWhateverTheEngineDidBefore() {
    try (Engine engine = Engine.builder().hashMegabytes(1).build()) {
      Game game = randomGame(new Random(2), 8);
      Reviewer reviewer = Reviewer.of(engine, Limits.nodes(5000));
      List<Score> first = Lists.transform(reviewer.review(game), TurnReview::before);
      engine.search(game.firstPosition(), Limits.nodes(20_000));

      assertThat(reviewer.review(game)).map(TurnReview::before).isEqualTo(first);
    }
  }

  @Test
  void aRetryAgreesWithTheReviewOfTheGame() {
    try (Engine engine = Engine.builder().hashMegabytes(1).build()) {
      GameReview review =
          Reviewer.of(engine, Limits.nodes(2000)).start(randomGame(new Random(3), 20));
      while (!review.isDone()) {
        review.step();
      }

      assertThat(review.turns()).anyMatch(turn -> turn.better().isPresent());
      for (int i = 0; i < review.turns().size(); i++) {
        TurnReview turn = review.turns().get(i);
        assertThat(review.retry(i, turn.turn()).after()).isEqualTo(turn.after());
        if (turn.better().isPresent()) {
          TurnReview advised = review.retry(i, turn.better().get().turns().get(0));
          assertThat(advised.verdict()).isEqualTo(Verdict.BEST);
          assertThat(advised.after()).isEqualTo(turn.before());
        }
      }
    }
  }

  /** Good turns make the review wait for later ones, and random turns let it finish at once. */
  private static Game halfSensibleGame(Engine engine, Random random) {
    Game game = Game.start();
    while (game.length() < 40 && game.position().outcome().isEmpty()) {
      List<Turn> turns = game.position().legalTurns();
      game =
          game.play(
              random.nextInt(4) == 0
                  ? turns.get(random.nextInt(turns.size()))
                  : engine.search(game, Limits.nodes(4000)).bestTurn().orElseThrow());
    }
    return game;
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
