package io.shobu.internal.search;

import io.shobu.internal.search.ordering.TurnPicker;

/**
 * A turn of the root, as the search knows it so far.
 *
 * @param gap how far it ranks below the likeliest, as in {@link TurnPicker#gap}; none once it has
 *     been the best
 */
record RootTurn(Variation line, int gap) {
  int turn() {
    return line.firstTurn();
  }

  int score() {
    return line.score();
  }
}
