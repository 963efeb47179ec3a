package io.shobu.protocol.ugi;

import io.shobu.BadInputException;
import io.shobu.book.Book;
import io.shobu.book.BookTurn;
import io.shobu.rules.Game;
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
      throw new BadInputException("BookFile stays as it was: " + e.getMessage(), e);
    }
    warmUp();
  }

  Optional<BookTurn> choose(Game game, int seed) {
    return enabled
        ? (ownFile == null ? Book.bundled() : ownFile).choose(game, seed)
        : Optional.empty();
  }

  /** Loads the book if it is in use, and the classes that a turn from it needs. */
  private void warmUp() {
    choose(Game.start(), 0).ifPresent(new Reports(true, true)::book);
  }
}
