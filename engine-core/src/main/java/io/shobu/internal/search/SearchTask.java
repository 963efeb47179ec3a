package io.shobu.internal.search;

import com.google.common.primitives.ImmutableIntArray;

/**
 * What to search. Stones and turns are in the mover's view.
 *
 * @param side who is to move, which picks the history to use
 * @param turns the turns to choose from: at least one, and no twins
 * @param lines how many of the best turns need an exact score
 * @param depth the last iteration
 * @param winPlies the search ends at a win within this many plies, and misses none; or 0
 */
public record SearchTask(
    long mine,
    long theirs,
    int side,
    DrawDetector draws,
    ImmutableIntArray turns,
    int lines,
    int depth,
    Noise noise,
    int winPlies) {
  /** The deepest iteration, which leaves room on the stack for quiescence. */
  public static final int MAX_DEPTH = 100;

  public SearchTask withTurns(ImmutableIntArray other) {
    return new SearchTask(mine, theirs, side, draws, other, lines, depth, noise, winPlies);
  }

  public SearchTask withNoise(Noise other) {
    return new SearchTask(mine, theirs, side, draws, turns, lines, depth, other, winPlies);
  }

  /** This task as a search for a win within so many plies. */
  public SearchTask withWinPlies(int plies) {
    return new SearchTask(
        mine, theirs, side, draws, turns, lines, Math.min(depth, plies), noise, plies);
  }

  boolean isWinSought(int score) {
    return Scores.isWin(score) && Scores.distance(score) <= winPlies;
  }
}
