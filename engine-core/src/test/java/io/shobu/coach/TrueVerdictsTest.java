package io.shobu.coach;

import static org.assertj.core.api.Assertions.assertThat;

import io.shobu.book.Book;
import io.shobu.book.BookTurn;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Symmetry;
import io.shobu.rules.Turn;
import io.shobu.search.Engine;
import io.shobu.search.Limits;
import io.shobu.search.Score;
import io.shobu.search.Solution;
import io.shobu.search.Solver;
import io.shobu.testing.GameMinimax;
import io.shobu.testing.Positions;
import io.shobu.testing.Shuffles;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What a review states, against a solver with no limit of nodes, minimax and the book. */
class TrueVerdictsTest {
  private static final Game WON_ENDING =
      Game.parse(
          "1W1B/B3/4/2BB|2WW/WBW1/B1B1/B3|B3/1W2/3W/BBB1|W2W/1WW1/1B1B/1B1B w 15 moves"
              + " 3b3a2:0b4a3 0d1b3:3d1b3 3a4c4:0a3c3 1c2d1:2a4b3 3d4d3:2c2c1 0c1c2:1a2a3"
              + " 3a2a1:0c3c2 0c1b2:1d1c2 3d3d4:0c2c3 1a1c1:2b1d1 3d4d3:0c3c2 1c2b2:2d1c1"
              + " 2d2d3:3a1a2 1b2d2:0b2d2");
  private static final Game BOOK_LINE =
      Game.parse(
          "startpos moves 0a1b2:3a1b2 3b4c3:0b4c3 1c1b2:2d1c2 2c4d3:1a4b3 1b1c2:2a1b2 3c4a2:2d4b2"
              + " 0b2a3:3b1a2 3a4c4:2b2d2");

  /** The longest win that is checked. Ruling out a longer one takes seconds. */
  private static final int HORIZON = 3;

  private static final Pattern WIN_PASSED_UP =
      Pattern.compile("(?:passes up a|could) win (?:with)?in (\\d+)");
  private static final Pattern LOSS_ALLOWED = Pattern.compile("force a win (?:with)?in (\\d+)");

  private final Solver solver = Solver.create(4);

  @Test
  @Tag("slow")
  void inAWonEndingNoWinIsCalledMissedAndNoLossAMistake() {
    List<TurnReview> turns = review(WON_ENDING, 200_000);

    assertThat(turns)
        .map(TurnReview::verdict)
        .doesNotContain(Verdict.MISSED_WIN, Verdict.MISTAKE, Verdict.BLUNDER);
    assertThat(turns.get(6).reason()).isEmpty();
    assertThat(turns.get(8).reason()).isEmpty();
    assertThat(turns.get(7).verdict()).isEqualTo(Verdict.SLOWER_WIN);
    checkClaims(WON_ENDING, turns, 4);
  }

  @Property(seed = "73", tries = 60)
  void everyForcedResultHoldsForBothTurns(@ForAll long seed) {
    Random random = new Random(seed);
    Game game = playOn(Game.from(Positions.scattered(random, 3)), 6, random);

    List<TurnReview> turns = review(game, random.nextInt(3000));

    checkClaims(game, turns, HORIZON);
    turns.forEach(turn -> Statistics.collect(turn.verdict()));
    Statistics.coverage(
        cover ->
            List.of(Verdict.SLOWER_WIN, Verdict.MISSED_WIN, Verdict.INACCURACY, Verdict.BLUNDER)
                .forEach(verdict -> cover.check(verdict).count(count -> count > 0)));
  }

  @Property(seed = "74", tries = 20)
  void aWinThatWouldRepeatIsNeitherStatedNorAdvised(@ForAll long seed) {
    Random random = new Random(seed);
    Game game = Shuffles.beforeAWin(random, 2);
    List<Turn> legal = game.position().legalTurns();
    GameMinimax minimax = new GameMinimax(DrawRules.standard());

    TurnReview review =
        review(game.play(legal.get(random.nextInt(legal.size()))), 500).get(game.length());

    assertThat(review.before().equals(Score.winIn(2))).isEqualTo(minimax.wins(game, 2));
    if (review.before().isWin() && review.better().isPresent()) {
      assertThat(game.play(review.better().get().turns().get(0)).repetitions()).isLessThan(3);
    }
  }

  @Test
  void theBooksMainLineIsBestAndHasTheBooksScore() {
    List<TurnReview> turns = review(BOOK_LINE, 2000);

    assertThat(turns).map(TurnReview::verdict).containsOnly(Verdict.BEST);
    assertThat(turns.get(0).before())
        .isEqualTo(Book.bundled().turns(Position.start()).get(0).score());
  }

  @Property(seed = "75", tries = 25)
  void noEstimateContradictsTheBook(@ForAll long seed) {
    Random random = new Random(seed);
    Game game = Game.start();
    for (int left = random.nextInt(7); left > 0; left--) {
      List<BookTurn> ranked = Book.bundled().turns(game.position());
      if (!ranked.isEmpty()) {
        game =
            game.play(ranked.get(random.nextBoolean() ? 0 : random.nextInt(ranked.size())).turn());
      }
    }

    for (TurnReview review : review(playOn(game, 2, random), 1000)) {
      List<BookTurn> ranked = Book.bundled().turns(review.position());
      if (!ranked.isEmpty()
          && review.before().turnsToWin().isEmpty()
          && review.after().turnsToWin().isEmpty()) {
        checkAgainstBook(review, ranked);
      }
    }
  }

  private static void checkAgainstBook(TurnReview review, List<BookTurn> ranked) {
    Position position = review.position();
    Score best = ranked.get(0).score();
    Score own =
        ranked.stream()
            .filter(entry -> image(position, entry.turn()).equals(image(position, review.turn())))
            .map(BookTurn::score)
            .findFirst()
            .orElse(Score.lossIn(1));

    assertThat(review.verdict() == Verdict.BEST)
        .as("%s in %s", review, position)
        .isEqualTo(own.equals(best));
    assertThat(review.chanceBefore() - review.chanceAfter())
        .isLessThan(TurnReview.chanceOf(best) - TurnReview.chanceOf(own) + 0.02);
    review
        .better()
        .ifPresent(line -> assertThat(line.turns().get(0)).isEqualTo(ranked.get(0).turn()));
  }

  private static Position image(Position position, Turn turn) {
    Position after = position.play(turn);
    return Symmetry.toCanonical(after).apply(after);
  }

  private void checkClaims(Game whole, List<TurnReview> turns, int horizon) {
    Game game = Game.from(whole.firstPosition());
    for (TurnReview review : turns) {
      Game played = game.play(review.turn());
      checkScore(game, review.before(), horizon);
      if (review.better().isPresent()) {
        checkReason(review, played, game.play(review.better().get().turns().get(0)), horizon);
      }
      game = played;
    }
  }

  private void checkScore(Game game, Score score, int horizon) {
    int turns = score.turnsToWin().orElse(Integer.MAX_VALUE);
    if (turns <= horizon) {
      Solution truth = solve(game, 2 * turns);
      assertThat(score.isWin() ? truth.isWin() : truth.isLoss())
          .as("%s in %s", score, game)
          .isTrue();
    }
  }

  private void checkReason(TurnReview review, Game played, Game better, int horizon) {
    String reason = review.reason().orElseThrow();
    String claim = review + " in " + played;
    int win =
        reason.matches("misses the chance to (leave|.*last stone).*")
            ? 1
            : number(WIN_PASSED_UP, reason);
    int loss =
        reason.matches(".*lets \\w+ (leave|shove off \\w+'s last).*")
            ? 1
            : number(LOSS_ALLOWED, reason);
    if (win <= horizon) {
      assertThat(losesWithin(better, win - 1)).as(claim).isTrue();
      assertThat(losesWithin(played, win - 1)).as(claim).isFalse();
    }
    if (loss <= horizon) {
      assertThat(solve(played, 2 * loss - 1).isWin()).as(claim).isTrue();
      assertThat(solve(better, 2 * loss - 1).isWin()).as(claim).isFalse();
    }
    if (review.verdict() == Verdict.MISSED_WIN || review.verdict() == Verdict.SLOWER_WIN) {
      assertThat(win).as(claim).isLessThan(Integer.MAX_VALUE);
      assertThat(review.after().isWin())
          .as(claim)
          .isEqualTo(review.verdict() == Verdict.SLOWER_WIN);
      assertThat(review.after().turnsToWin()).as(claim).isPresent();
    }
  }

  private boolean losesWithin(Game game, int turns) {
    return turns == 0 ? game.position().outcome().isPresent() : solve(game, 2 * turns).isLoss();
  }

  private Solution solve(Game game, int plies) {
    return solver.solve(game, DrawRules.standard(), Limits.depth(plies));
  }

  private static int number(Pattern pattern, String reason) {
    Matcher matcher = pattern.matcher(reason);
    return matcher.find() ? Integer.parseInt(matcher.group(1)) : Integer.MAX_VALUE;
  }

  private static Game playOn(Game from, int turns, Random random) {
    Game game = from;
    while (game.length() < from.length() + turns && game.position().outcome().isEmpty()) {
      List<Turn> legal = game.position().legalTurns();
      game = game.play(legal.get(random.nextInt(legal.size())));
    }
    return game;
  }

  private static List<TurnReview> review(Game game, int nodes) {
    try (Engine engine = Engine.builder().hashMegabytes(nodes > 10_000 ? 16 : 1).build()) {
      return Reviewer.of(engine, Limits.nodes(nodes)).review(game);
    }
  }
}
