package io.shobu.coach;

import com.google.common.collect.ImmutableList;
import io.shobu.book.Book;
import io.shobu.book.BookTurn;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Turn;
import io.shobu.search.Line;
import io.shobu.search.Score;
import java.util.List;
import java.util.Optional;

/**
 * The bundled book's turns in one position, best first. The book looks far deeper than a review, so
 * only a proof overrules its order.
 */
record BookRanking(Position position, ImmutableList<BookTurn> turns) {
  static BookRanking of(Game game, DrawRules rules) {
    return new BookRanking(game.position(), Book.bundled().turns(game, rules));
  }

  boolean isEmpty() {
    return turns.isEmpty();
  }

  /**
   * The line of the best other turn. The book does not keep its proofs, so a forced result is given
   * as the furthest estimate, to be proved again.
   */
  Optional<Line> bestOtherThan(Turn turn) {
    return turns.stream()
        .filter(entry -> !standsFor(entry, turn))
        .findFirst()
        .map(entry -> Line.of(Score.estimate(entry.score().centiUnits()), entry.line().turns()));
  }

  /** The book's line for a turn, if it has one whose score is an estimate. */
  Optional<Line> estimateOf(Turn turn) {
    return find(turn)
        .filter(entry -> entry.score().turnsToWin().isEmpty())
        .map(
            entry ->
                entry.turn().equals(turn) ? entry.line() : Line.of(entry.score(), List.of(turn)));
  }

  /**
   * What to compare a played turn with. A played turn gets its score from the rest of the game,
   * which may have left the book, so the two scores may not be in the book's order. The book's best
   * turn then yields to no other, and any other turn stays behind it, by no more than the book
   * says.
   */
  Assessment standardFor(Assessment played, Assessment alternative) {
    if (isEmpty() || !played.isEstimate() || !alternative.isEstimate()) {
      return alternative;
    }
    Score best = turns.get(0).score();
    Optional<Score> own = find(played.turn()).map(BookTurn::score);
    if (own.equals(Optional.of(best)) || played.equals(alternative)) {
      return played;
    }
    int least = played.score().centiUnits() + 1;
    double gap = own.map(score -> chanceOf(best) - chanceOf(score)).orElse(1.0);
    int standard = Math.max(least, alternative.score().centiUnits());
    while (standard > least
        && chanceOf(Score.estimate(standard)) - chanceOf(played.score()) > gap) {
      standard--;
    }
    return alternative.withScore(Score.estimate(standard).in(position));
  }

  /** The entry of a turn, its twin or one of its mirror images. */
  private Optional<BookTurn> find(Turn turn) {
    return turns.stream().filter(entry -> standsFor(entry, turn)).findFirst();
  }

  private double chanceOf(Score score) {
    return TurnReview.chanceOf(score.in(position));
  }

  private boolean standsFor(BookTurn entry, Turn turn) {
    return position.play(entry.turn()).canonical().equals(position.play(turn).canonical());
  }
}
