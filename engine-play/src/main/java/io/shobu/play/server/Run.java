package io.shobu.play.server;

import static com.google.common.base.Preconditions.checkArgument;

/**
 * The score of the streak.
 *
 * @param streak wins since the last loss
 * @param best the longest streak so far, this one included
 */
record Run(int streak, int best) {
  static final Run FIRST = new Run(0, 0);

  Run {
    checkArgument(best >= streak, "the best, %s, is less than the streak, %s", best, streak);
  }

  int nextLevel() {
    return streak + 1;
  }

  /** The score once this game has been counted. A draw, or no result yet, changes nothing. */
  Run after(Sitting sitting) {
    return sitting
        .saved()
        .result()
        .winner()
        .map(winner -> winner == sitting.side() ? streak + 1 : 0)
        .map(wins -> new Run(wins, Math.max(best, wins)))
        .orElse(this);
  }
}
