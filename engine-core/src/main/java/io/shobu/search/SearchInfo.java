package io.shobu.search;

import com.google.common.collect.ImmutableList;
import io.shobu.rules.Turn;
import java.time.Duration;
import java.util.Optional;

/** What any {@link SearchEngine} has found. */
public interface SearchInfo {
  /** {@return the turn to play, which is legal; empty if the game is over} */
  Optional<Turn> bestTurn();

  /** {@return the lines with their scores, best first; none if the engine gives only its turn} */
  ImmutableList<Line> lines();

  /** {@return the depth of the search, or 0 if the engine names none} */
  int depth();

  /** {@return how many positions it visited, or 0 if the engine does not say} */
  long nodes();

  /** {@return how long the search has run} */
  Duration time();
}
