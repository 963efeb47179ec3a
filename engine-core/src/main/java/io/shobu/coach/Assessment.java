package io.shobu.coach;

import io.shobu.rules.Turn;
import io.shobu.search.Line;
import io.shobu.search.Score;

/**
 * What is known of one turn. A forced win or loss in its score says only that the end comes no
 * later. That it comes no sooner takes a second proof, which is the solver's.
 *
 * @param ruledOut after the turn, neither side can force a win within this many of its own turns
 */
record Assessment(Line line, int ruledOut) {
  /** What is ruled out once the draw rules leave no time for a win. */
  static final int EVERY_WIN = Integer.MAX_VALUE;

  Turn turn() {
    return line.turns().get(0);
  }

  Score score() {
    return line.score();
  }

  Assessment withScore(Score score) {
    return new Assessment(Line.of(score, line.turns()), ruledOut);
  }

  /** Whether the score is neither a forced result nor a draw. */
  boolean isEstimate() {
    return score().turnsToWin().isEmpty() && !score().isDraw();
  }

  boolean cannotWin() {
    return score().isLoss() || ruledOut == EVERY_WIN;
  }

  /** Whether another turn forces a win, and this one is proved not to do so as soon. */
  boolean passesUpWinOf(Assessment other) {
    return other.score().isWin() && (cannotWin() || ruledOut >= other.turnsToWin() - 1);
  }

  /** Whether this turn allows a forced loss, and another is proved to hold out longer. */
  boolean losesSoonerThan(Assessment other) {
    return score().isLoss() && (other.score().isWin() || other.ruledOut >= turnsToWin());
  }

  /** Whether the forced win or loss is proved to come no sooner than the score says. */
  boolean isExact() {
    return ruledOut >= turnsToWin() - (score().isWin() ? 2 : 1);
  }

  int turnsToWin() {
    return score().turnsToWin().orElseThrow();
  }
}
