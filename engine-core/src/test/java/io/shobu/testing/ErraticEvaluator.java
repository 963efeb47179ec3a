package io.shobu.testing;

import io.shobu.internal.board.BoardState;
import io.shobu.internal.board.Hashing;
import io.shobu.internal.eval.Effects;
import io.shobu.internal.eval.Evaluator;
import io.shobu.internal.eval.Policy;
import io.shobu.internal.eval.RatedSlides;
import io.shobu.internal.eval.Weights;

/**
 * Scores and ratings with no pattern, which leave a wrong cut-off or a lost turn nowhere to hide.
 */
public final class ErraticEvaluator implements Evaluator {
  @Override
  public int evaluate(BoardState position) {
    return (int) (Hashing.of(position.mine(), position.theirs()) % 500);
  }

  @Override
  public void rateSlides(BoardState position, RatedSlides slides) {
    slides.fill(position, ErraticEvaluator::rating);
  }

  private static int rating(BoardState position, int slide) {
    int largest = (Policy.MAX_ON + Effects.KINDS) * Weights.ONE;
    return (int) (Hashing.of(position.mine() + slide, position.theirs()) % largest);
  }
}
