package io.shobu.internal.eval;

import io.shobu.internal.board.BoardState;

/** Judges positions for one thread. It may keep caches, but never lets them change an answer. */
public interface Evaluator {
  /** No evaluation is further from zero than this. */
  int LIMIT = 8000;

  /** The score at which the mover's odds of winning are e to 1. */
  int SCALE = 200;

  /** How good a position is for the mover. Both sides must have a stone on every board. */
  int evaluate(BoardState position);

  /** Lists the mover's slides, and rates how promising each is. */
  void rateSlides(BoardState position, RatedSlides slides);
}
