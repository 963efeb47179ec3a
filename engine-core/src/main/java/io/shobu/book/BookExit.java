package io.shobu.book;

import io.shobu.json.NotABean;
import io.shobu.rules.Side;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where a game left a {@link Book}. Immutable. */
@NotABean
public final class BookExit {
  private final int index;
  private final Side side;
  private final @Nullable BookTurn best;

  BookExit(int index, Side side, @Nullable BookTurn best) {
    this.index = index;
    this.side = side;
    this.best = best;
  }

  /** {@return the place in the game's turns, from 0, of the first that is not in the book} */
  public int index() {
    return index;
  }

  /** {@return who played that turn} */
  public Side side() {
    return side;
  }

  /** {@return the book's best turn in its place, or empty if the book had come to its end} */
  public Optional<BookTurn> best() {
    return Optional.ofNullable(best);
  }

  /** {@return a sentence for people, which counts turns from 1} */
  @Override
  public String toString() {
    return best == null
        ? "The book ends after turn " + index + "."
        : side + " left the book on turn " + (index + 1) + "; the book plays " + best.turn() + ".";
  }
}
