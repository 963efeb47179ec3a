package io.shobu.internal.search;

import com.google.common.primitives.ImmutableIntArray;

/**
 * What to search. Stones and turns are in the mover's view.
 *
 * @param side who is to move, which picks the history to use
 * @param turns the turns to choose from: at least one, and no twins
 * @param lines how many of the best turns need an exact score
 * @param depth the last iteration
 */
public record SearchTask(
    long mine,
    long theirs,
    int side,
    DrawDetector draws,
    ImmutableIntArray turns,
    int lines,
    int depth,
    Noise noise) {
  /** The deepest iteration, which leaves room on the stack for quiescence. */
  public static final int MAX_DEPTH = 100;
}
