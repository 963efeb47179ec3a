package io.shobu.testing;

import io.shobu.internal.board.BoardState;
import io.shobu.internal.board.Hashing;
import io.shobu.internal.eval.Evaluator;
import io.shobu.internal.eval.Policy;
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
  public void rateSlides(BoardState position, short[] ratings) {
    for (int i = 0; i < ratings.length; i++) {
      ratings[i] =
          (short)
              (Hashing.of(position.mine() + i, position.theirs()) % (Policy.MAX_ON * Weights.ONE));
    }
  }
}
