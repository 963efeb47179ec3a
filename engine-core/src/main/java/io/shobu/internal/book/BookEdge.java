package io.shobu.internal.book;

import com.google.common.collect.ImmutableList;
import io.shobu.internal.search.Scores;
import io.shobu.rules.Position;
import java.util.LinkedHashSet;
import java.util.Set;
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

  /** This turn and the best after it, until the book ends or would come round to one again. */
  public ImmutableList<BookEdge> mainLine() {
    Set<BookEdge> line = new LinkedHashSet<>();
    BookEdge edge = this;
    while (line.add(edge) && edge.child != null) {
      edge = edge.child.best();
    }
    return ImmutableList.copyOf(line);
  }

  void link(@Nullable BookNode child) {
    this.child = child;
  }
}
