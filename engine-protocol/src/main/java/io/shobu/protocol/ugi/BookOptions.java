package io.shobu.protocol.ugi;

import io.shobu.BadInputException;
import io.shobu.book.Book;
import io.shobu.book.BookTurn;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** {@code OwnBook} and {@code BookFile}. A book loads when they are set, so never on the clock. */
final class BookOptions {
  private boolean enabled;

  /** Null for the bundled book. */
  private @Nullable Book ownFile;

  void setEnabled(boolean enabled) {
    this.enabled = enabled;
    warmUp();
  }

  void setFile(String value) {
    try {
      ownFile = OptionFile.read(value, Book::read).orElse(null);
    } catch (BadInputException e) {
      throw e.at("BookFile stays as it was");
    }
    warmUp();
  }

  /** As many turns as there are lines to report, with the one to play first; or none, to search. */
  List<BookTurn> turns(Game game, DrawRules rules, int lines, int seed) {
    if (!enabled) {
      return List.of();
    }
    Book book = ownFile == null ? Book.bundled() : ownFile;
    Optional<BookTurn> chosen = book.choose(game, rules, seed);
    if (lines == 1 || chosen.isEmpty()) {
      return chosen.stream().toList();
    }
    List<BookTurn> best = book.turns(game, rules);
    return best.size() >= lines && game.play(best.get(0).turn()).repetitions() == 1
        ? best.subList(0, lines)
        : List.of();
  }

  /** Loads the book if it is in use, and the classes that a turn from it needs. */
  private void warmUp() {
    List<BookTurn> turns = turns(Game.start(), DrawRules.standard(), 1, 0);
    if (!turns.isEmpty()) {
      var unused = new Replies(true, true).book(turns);
    }
  }
}
