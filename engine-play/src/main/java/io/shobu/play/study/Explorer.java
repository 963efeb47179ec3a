package io.shobu.play.study;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.shobu.book.Book;
import io.shobu.book.BookTurn;
import io.shobu.play.study.Analyser.LineView;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Answers from the opening book, in the JSON that study/types.js describes. */
public final class Explorer {
  /** The book's turns in a position, best first. */
  public record BookLines(List<BookLine> lines) {}

  record BookLine(@JsonUnwrapped LineView line, int depth, long variations) {
    static BookLine of(Position position, BookTurn turn) {
      return new BookLine(
          LineView.of(position, turn.score(), turn.line().turns()),
          turn.depth(),
          turn.variations());
    }
  }

  /** A game's first turn outside the book, from 1, and a sentence about it. */
  record Exit(int turn, String text) {}

  private Explorer() {}

  public static BookLines lines(Game game) {
    return new BookLines(
        Book.bundled().turns(game, DrawRules.standard()).stream()
            .map(turn -> BookLine.of(game.position(), turn))
            .toList());
  }

  static @Nullable Exit exit(Game game) {
    return Book.bundled()
        .exit(game)
        .map(exit -> new Exit(exit.index() + 1, exit.toString()))
        .orElse(null);
  }
}
