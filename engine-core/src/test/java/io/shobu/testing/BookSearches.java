package io.shobu.testing;

import com.google.common.collect.ImmutableList;
import io.shobu.internal.book.BookGraph;
import io.shobu.internal.book.BookSearch;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Symmetry;
import io.shobu.rules.Turn;

/** Makes the searches of small books for tests. */
public final class BookSearches {
  private BookSearches() {}

  /** A search of depth 5 that found the last of these turns, after the others from the start. */
  public static BookSearch found(String turns, int score) {
    Game game = Positions.game(Position.start(), turns);
    return found(game.undo().orElseThrow().position(), game.lastTurn().orElseThrow(), score);
  }

  public static BookSearch found(Position position, Turn turn, int score) {
    Turn image = Symmetry.toCanonical(position).apply(turn);
    return new BookSearch(BookGraph.entryOf(position), ImmutableList.of(image), score, 5, 1000, 1);
  }
}
