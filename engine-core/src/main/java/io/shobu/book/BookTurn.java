package io.shobu.book;

import com.google.common.collect.ImmutableList;
import io.shobu.internal.book.BookEdge;
import io.shobu.internal.search.MoverView;
import io.shobu.internal.search.Scores;
import io.shobu.json.NotABean;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Symmetry;
import io.shobu.rules.Turn;
import io.shobu.search.Line;
import io.shobu.search.Score;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A turn of a {@link Book}, with what the book knows about it. Immutable. */
@NotABean
public final class BookTurn {
  private final BookEdge edge;

  /** Takes the position that the book holds to the one that was asked about. */
  private final Symmetry fromEntry;

  BookTurn(BookEdge edge, Symmetry fromEntry) {
    this.edge = edge;
    this.fromEntry = fromEntry;
  }

  /** {@return the turn, which is legal in the position that was asked about} */
  public Turn turn() {
    return fromEntry.apply(edge.search().turn());
  }

  /** {@return how good the turn is for the side that plays it, with the book's best play after} */
  public Score score() {
    int score = edge.score();
    if (!Scores.isDecided(score)) {
      return Score.estimate(score).in(edge.search().position());
    }
    int turns = (Scores.distance(score) + 1) / 2;
    return Scores.isWin(score) ? Score.winIn(turns) : Score.lossIn(turns);
  }

  /**
   * {@return how far ahead the score looks, in turns of both sides} It counts the book's turns
   * along the main line, and the depth of the search at its end.
   */
  public int depth() {
    ImmutableList<BookEdge> edges = edge.mainLine();
    return edges.size() - 1 + edges.get(edges.size() - 1).search().depth();
  }

  /** {@return how many different lines of the book begin with this turn; at least 1} */
  public long variations() {
    return edge.variations();
  }

  /**
   * {@return the main line: this turn, the book's best play after it, and then what the last search
   * expected} It is built on each call. A win's or a loss's line ends the game. Where an older book
   * has not kept that much, the line has the furthest estimate for its score.
   */
  public Line line() {
    ImmutableList<BookEdge> edges = edge.mainLine();
    List<Turn> turns = new ArrayList<>();
    Position position = fromEntry.apply(edge.search().position());
    Symmetry symmetry = fromEntry;
    for (BookEdge step : edges.subList(0, edges.size() - 1)) {
      Turn turn = symmetry.apply(step.search().turn());
      turns.add(turn);
      position = position.play(turn);
      symmetry = Symmetry.toCanonical(position).inverse();
    }
    for (Turn turn : edges.get(edges.size() - 1).search().line()) {
      turns.add(symmetry.apply(turn));
      position = position.play(symmetry.apply(turn));
    }
    boolean cutShort = Scores.isDecided(edge.score()) && position.outcome().isEmpty();
    return Line.of(cutShort ? Score.estimate(edge.score()) : score(), turns);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof BookTurn turn && edge == turn.edge && turn().equals(turn.turn());
  }

  @Override
  public int hashCode() {
    return Objects.hash(edge, turn());
  }

  /** {@return the turn and its score, for people} */
  @Override
  public String toString() {
    return turn() + " " + score();
  }

  /** Whether the score is true of a game whose last position is the one that was asked about. */
  boolean holdsIn(Game game, DrawRules rules) {
    boolean proved = Scores.isDecided(edge.score());
    int turnsAhead = proved ? Scores.distance(edge.score()) : depth();
    if (rules.maxTurns() > 0 && turnsAhead > rules.maxTurns() - game.length()) {
      return false;
    }
    return proved ? !isNearRepetition(game, rules) : !lineIsDrawn(game, rules);
  }

  /**
   * A shortest win reaches no position twice, so the loser can only draw by a position that lacks
   * one occurrence. The book does not keep its proofs, so any that could come up again counts.
   */
  private static boolean isNearRepetition(Game game, DrawRules rules) {
    return MoverView.draws(game, rules).dependsOnHistory();
  }

  private boolean lineIsDrawn(Game from, DrawRules rules) {
    Game game = from;
    for (Turn turn : line().turns()) {
      game = game.play(turn);
      if (rules.repetitions() > 0 && game.repetitions() >= rules.repetitions()) {
        return true;
      }
    }
    return false;
  }
}
