package io.shobu.internal.search;

import com.google.common.primitives.ImmutableIntArray;

/**
 * A root turn with the play that is expected to follow it.
 *
 * @param turns packed turns, each in its own mover's view
 */
public record Variation(int score, ImmutableIntArray turns) {
  public int firstTurn() {
    return turns.get(0);
  }
}
