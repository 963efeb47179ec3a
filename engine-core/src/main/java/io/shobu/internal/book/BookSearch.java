package io.shobu.internal.book;

import com.google.common.collect.ImmutableList;
import io.shobu.rules.Position;
import io.shobu.rules.Turn;

/**
 * One search made for a book: the best of a position's turns that earlier searches had not found. A
 * book stores nothing else, so backed-up scores can never disagree with what was searched.
 *
 * @param position as {@link BookGraph#entryOf} gives it
 * @param line the turn that was found, and the play expected after it
 * @param score the search's own, for the mover
 */
public record BookSearch(
    Position position, ImmutableList<Turn> line, int score, int depth, int nodes, int cpuMillis) {
  /** The line of an estimate is cut to this many turns, to keep the file small. */
  public static final int MAX_LINE = 8;

  public Turn turn() {
    return line.get(0);
  }
}
