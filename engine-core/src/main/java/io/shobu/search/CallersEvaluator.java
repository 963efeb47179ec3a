package io.shobu.search;

import static com.google.common.base.Preconditions.checkState;

import io.shobu.internal.board.BoardState;
import io.shobu.internal.eval.Evaluator;
import io.shobu.internal.eval.RatedSlides;
import io.shobu.internal.search.MoverView;
import io.shobu.internal.search.params.Parameter;
import io.shobu.internal.search.params.Parameters;
import io.shobu.rules.Position;

/** A caller's {@link Evaluation} as the search needs it, with the network's policy beside it. */
record CallersEvaluator(Evaluation evaluation, Evaluator policy) implements Evaluator {
  /**
   * Tempering suits the network's noise, and would make a caller's scores hard to recognise. Unlike
   * the network, such an evaluation seldom foresees an exchange, so quiescence takes more care.
   */
  static final Parameters PARAMETERS =
      Parameters.DEFAULT.with(Parameter.PARENT_SHARE, 0).with(Parameter.SHOVE_OFF_BY_POLICY, 1);

  @Override
  public int evaluate(BoardState state) {
    Position position = MoverView.position(state);
    int score;
    try {
      score = evaluation.evaluate(position);
    } catch (Exception e) {
      throw new IllegalStateException("the evaluation failed on " + position + ": " + e, e);
    }
    checkState(
        score >= -LIMIT && score <= LIMIT,
        "the evaluation gave %s for %s, but a score must be from -%s to %s",
        score,
        position,
        LIMIT,
        LIMIT);
    return score;
  }

  @Override
  public void rateSlides(BoardState position, RatedSlides slides) {
    policy.rateSlides(position, slides);
  }
}
