package io.shobu.book;

import static io.shobu.testing.BookSearches.found;
import static org.assertj.core.api.Assertions.assertThat;

import io.shobu.internal.book.BookGraph;
import io.shobu.internal.book.BookSearch;
import io.shobu.internal.search.Scores;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.search.Score;
import io.shobu.testing.Positions;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BookTest {
  private static final String A = "0a1a2:1b1b2";
  private static final String B = "0b1b3:3c1c3";
  private static final String C = "0a1b2:1a1b2";
  private static final String REPLY = "2a4a3:3a4a3";
  private static final String OTHER_REPLY = "2d4d3:3c4c3";

  /** Both sides slide out and back, and the last turn returns to the start. */
  private static final List<String> CYCLE =
      List.of("0a1a2:1a1a2", REPLY, "0a2a1:1a2a1", "2a3a4:3a3a4");

  @Test
  void scoresAreBackedUpAndTheBestTurnComesFirst() {
    Book book =
        book(
            found(A, 300),
            found(B, 200),
            found(A + " " + REPLY, -250),
            found(A + " " + OTHER_REPLY, -120));

    List<BookTurn> turns = book.turns(Position.start());

    assertThat(turns).map(BookTurn::toString).containsExactly(B + " +2.00", A + " +1.20");
    assertThat(turns).map(BookTurn::variations).containsExactly(1L, 2L);
    assertThat(turns).map(BookTurn::depth).containsExactly(5, 6);
    assertThat(turns.get(1).line()).hasToString("+1.20: " + A + " " + OTHER_REPLY);
    assertThat(book.turns(game(C).position())).isEmpty();
    assertThat(book.choose(game(C), 0)).isEmpty();
  }

  @Test
  void twinsAndTranspositionsShareAnEntry() {
    String last = "2b4b3:3b4b3";
    Book book = book(found(String.join(" ", A, REPLY, "0d1d2:1d1d2", last), 7));

    assertThat(book.turns(game("1d1d2:0d1d2", REPLY, "1b1b2:0a1a2").position()))
        .map(turn -> turn.score().centiUnits())
        .containsExactly(7);
    assertThat(book.size()).isOne();
  }

  @Test
  void aLineThatStopsShortOfTheEndStatesNoWin() {
    BookTurn turn = book(found(A, Scores.winAt(9))).turns(Position.start()).get(0);

    assertThat(turn.score()).isEqualTo(Score.winIn(5));
    assertThat(turn.line().score()).isEqualTo(Score.estimate(Integer.MAX_VALUE));
  }

  @Test
  void aWinGrowsLongerTowardsTheRoot() {
    Book book =
        book(found(A, 0), found(A + " " + REPLY, Scores.lossAt(6)), found(B, Scores.winAt(9)));

    assertThat(book.turns(Position.start()))
        .map(BookTurn::score)
        .containsExactly(Score.winIn(4), Score.winIn(5));
    assertThat(choices(book, Game.start())).containsOnly(entryAfter(A));
    assertThat(book.choose(game(A), 0)).as("a proved loss").isEmpty();
  }

  @Test
  void thatEveryBookTurnLosesProvesNoLoss() {
    Book book =
        book(
            found(A, 100),
            found(A + " " + REPLY, -90),
            found(A + " " + REPLY + " 0d1d2:1d1d2", Scores.winAt(3)));

    assertThat(book.turns(Position.start()).get(0).score()).isEqualTo(Score.estimate(90));
  }

  @ParameterizedTest
  @CsvSource({"-50, 0, true", "50, 50, false"})
  void aCycleIsADrawUnlessASideGainsByLeavingIt(int exit, int score, boolean goesRound) {
    List<BookSearch> searches = new ArrayList<>(cycle());
    searches.add(found(B, exit));

    BookTurn best = new Book(searches).turns(Position.start()).get(0);

    assertThat(best.score().centiUnits()).isEqualTo(score);
    assertThat(best.line().turns()).hasSizeGreaterThanOrEqualTo(goesRound ? CYCLE.size() : 1);
    assertThat(best.turn()).hasToString(goesRound ? CYCLE.get(0) : B);
  }

  @Test
  void neverChoosesToRepeatAPosition() {
    Book book = new Book(cycle());
    Game game = game(CYCLE.get(0), CYCLE.get(1), CYCLE.get(2));

    assertThat(book.choose(Game.from(game.position()), 0)).isPresent();
    assertThat(book.choose(game, 0)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"0, true", "8, true", "7, false", "1, false"})
  void aWinMustComeWithinTheTurnLimit(int maxTurns, boolean holds) {
    Book book = book(found(A + " " + REPLY, Scores.winAt(7)));

    assertHolds(book, game(A), DrawRules.of(3, maxTurns), holds);
  }

  @ParameterizedTest
  @CsvSource({"6, true", "5, false"})
  void anEstimateMustNotLookBeyondTheTurnLimit(int maxTurns, boolean holds) {
    assertHolds(book(found(A + " " + REPLY, 500)), game(A), DrawRules.of(3, maxTurns), holds);
  }

  @ParameterizedTest
  @CsvSource({"0, 3, true", "1, 3, false", "1, 4, true", "1, 0, true", "0, 2, false"})
  void aWinIsWithheldWhileOneMoreOccurrenceWouldDraw(int cycles, int repetitions, boolean holds) {
    Book book = book(found(B + " " + REPLY, Scores.winAt(7)));
    Game game = game((String.join(" ", CYCLE) + " ").repeat(cycles) + B);

    assertHolds(book, game, DrawRules.of(repetitions, 0), holds);
    assertThat(book.choose(game, 0).isPresent()).as("by the standard rules").isEqualTo(cycles == 0);
  }

  @ParameterizedTest
  @CsvSource({"3, true", "2, false"})
  void anEstimateIsWithheldIfItsLineIsDrawn(int repetitions, boolean holds) {
    assertHolds(new Book(cycle()), Game.start(), DrawRules.of(repetitions, 0), holds);
  }

  @Test
  void theSeedChoosesAmongNearlyEqualTurnsAndTheirImages() {
    Book book = book(found(A, 100), found(B, 85), found(C, 84));

    assertThat(choices(book, Game.start())).containsOnly(entryAfter(A), entryAfter(B));
    assertThat(
            LongStream.range(0, 100).mapToObj(seed -> book.choose(Game.start(), seed)).distinct())
        .hasSize(8);
    assertThat(book.choose(Game.start(), 5)).isEqualTo(book.choose(Game.start(), 5));
  }

  @Test
  void saysWhereAGameLeftTheBook() {
    Book book = book(found(A, 100), found(A + " " + REPLY, -90));

    assertThat(book.exit(game(B, REPLY)).orElseThrow())
        .hasToString("Black left the book on turn 1; the book plays " + A + ".");
    assertThat(book.exit(game(A, OTHER_REPLY)).orElseThrow())
        .hasToString("White left the book on turn 2; the book plays " + REPLY + ".");
    assertThat(book.exit(game("1b1b2:0a1a2", REPLY, "0d1d2:1d1d2")).orElseThrow())
        .hasToString("The book ends after turn 2.");
    assertThat(book.exit(game("0d1d2:1c1c2", "2d4d3:3d4d3"))).as("mirrored").isEmpty();
    assertThat(book.exit(Positions.game(game(B).position(), REPLY))).as("never in it").isEmpty();
  }

  private static void assertHolds(Book book, Game game, DrawRules rules, boolean holds) {
    assertThat(book.turns(game.position())).hasSize(1);
    assertThat(book.turns(game, rules)).hasSize(holds ? 1 : 0);
    assertThat(book.choose(game, rules, 0).isPresent()).isEqualTo(holds);
  }

  private static List<BookSearch> cycle() {
    return IntStream.rangeClosed(1, CYCLE.size())
        .mapToObj(length -> found(String.join(" ", CYCLE.subList(0, length)), 200))
        .toList();
  }

  private static List<Position> choices(Book book, Game game) {
    return LongStream.range(0, 100)
        .mapToObj(seed -> game.play(book.choose(game, seed).orElseThrow().turn()).position())
        .map(BookGraph::entryOf)
        .toList();
  }

  private static Position entryAfter(String turn) {
    return BookGraph.entryOf(game(turn).position());
  }

  private static Game game(String... turns) {
    return Positions.game(Position.start(), String.join(" ", turns));
  }

  private static Book book(BookSearch... searches) {
    return new Book(List.of(searches));
  }
}
