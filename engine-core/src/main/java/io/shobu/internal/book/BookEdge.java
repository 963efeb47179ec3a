package io.shobu.internal.book;

import io.shobu.internal.search.Scores;
import io.shobu.rules.Position;
import org.jspecify.annotations.Nullable;

/** A book turn. It is a leaf until the position after it has been searched too. */
public final class BookEdge {
  private final BookSearch search;
  private final Position target;
  private @Nullable BookNode child;

  BookEdge(BookSearch search) {
    this.search = search;
    target = BookGraph.entryOf(search.position().play(search.turn()));
  }

  /** The search that found this turn. */
  public BookSearch search() {
    return search;
  }

  /** The position after the turn, as {@link BookGraph#entryOf} gives it. */
  public Position target() {
    return target;
  }

  public @Nullable BookNode child() {
    return child;
  }

  /** The backed-up score, for the side that plays the turn. */
  public int score() {
    return child == null ? search.score() : Scores.lengthen(-child.score(), 1);
  }

  /** How many different lines of the book begin with this turn. */
  public long variations() {
    return child == null ? 1 : child.variations();
  }

  void link(@Nullable BookNode child) {
    this.child = child;
  }
}
