package io.shobu.bench.selfplay;

import io.shobu.internal.board.BoardState;
import io.shobu.internal.board.ThreatCache;
import io.shobu.internal.board.Turns;
import io.shobu.internal.eval.Evaluator;
import io.shobu.internal.eval.RatedSlides;
import io.shobu.internal.search.MoverView;
import io.shobu.rules.Position;
import java.util.random.RandomGenerator;

/** Draws turns that the policy likes although the search found a better one. For one thread. */
final class WrongTurns {
  /** Above 1, since a search also tries turns that the policy thinks unlikely. */
  private static final double TEMPERATURE = 1.25;

  private final Evaluator evaluator;
  private final BoardState state = new BoardState(new ThreatCache());
  private final RatedSlides slides = new RatedSlides();
  private final int[] turns = new int[Turns.MAX_PER_POSITION];

  WrongTurns(Evaluator evaluator) {
    this.evaluator = evaluator;
  }

  /** A packed turn other than the best, or {@link Turns#NONE} if there is no other. */
  int draw(Position position, int best, RandomGenerator random) {
    state.set(MoverView.mine(position), MoverView.theirs(position));
    evaluator.rateSlides(state, slides);
    int count = Turns.generateDistinct(state.mine(), state.theirs(), 0, turns);
    int listedBest = Turns.mergeTwin(state.theirs(), 0, best);
    int drawn = Turns.NONE;
    double total = 0;
    for (int i = 0; i < count; i++) {
      if (turns[i] != listedBest) {
        double odds = StrictMath.exp(slides.logOdds(turns[i]) / TEMPERATURE);
        total += odds;
        drawn = random.nextDouble() * total <= odds ? turns[i] : drawn;
      }
    }
    return drawn;
  }
}
