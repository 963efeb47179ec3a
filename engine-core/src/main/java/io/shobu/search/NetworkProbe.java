package io.shobu.search;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import io.shobu.internal.board.BoardState;
import io.shobu.internal.board.ThreatCache;
import io.shobu.internal.eval.Evaluator;
import io.shobu.internal.eval.NetworkEvaluator;
import io.shobu.internal.eval.RatedSlides;
import io.shobu.internal.eval.Weights;
import io.shobu.internal.search.MoverView;
import io.shobu.rules.Outcome;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.rules.Turn;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Asks a network about single positions, for one thread. */
final class NetworkProbe {
  /** How many times likelier a turn that wins at once is than all the others together. */
  private static final double WINNING_ODDS = 1000;

  private final Evaluator evaluator;
  private final BoardState state = new BoardState(new ThreatCache());
  private final RatedSlides slides = new RatedSlides();

  private NetworkProbe(Weights weights) {
    evaluator = NetworkEvaluator.small(weights);
  }

  static ThreadLocal<NetworkProbe> perThread(Weights weights) {
    return ThreadLocal.withInitial(() -> new NetworkProbe(weights));
  }

  Score value(Position position) {
    Optional<Outcome> outcome = position.outcome();
    if (outcome.isPresent()) {
      return Score.ofEnd(outcome.get(), position.sideToMove());
    }
    state.set(MoverView.mine(position), MoverView.theirs(position));
    return state.canWinNow() ? Score.winIn(1) : new Score(evaluator.evaluate(state)).in(position);
  }

  ImmutableMap<Turn, Double> priors(Position position) {
    ImmutableList<Turn> turns = position.distinctTurns();
    if (turns.isEmpty()) {
      return ImmutableMap.of();
    }
    double[] odds = odds(position, turns);
    double total = Arrays.stream(odds).sum();
    ImmutableMap.Builder<Turn, Double> priors = ImmutableMap.builderWithExpectedSize(odds.length);
    for (int i = 0; i < odds.length; i++) {
      priors.put(turns.get(i), odds[i] / total);
    }
    return priors.orderEntriesByValue(Comparator.reverseOrder()).buildOrThrow();
  }

  /** The policy's odds of legal turns. It never learns to win at once, so that is added here. */
  double[] odds(Position position, List<Turn> turns) {
    state.set(MoverView.mine(position), MoverView.theirs(position));
    evaluator.rateSlides(state, slides);
    double[] odds = new double[turns.size()];
    Arrays.setAll(odds, i -> StrictMath.exp(logOdds(turns.get(i), position.sideToMove())));
    double oddsOfWin = WINNING_ODDS * Arrays.stream(odds).sum();
    for (int i = 0; i < odds.length; i++) {
      if (position.play(turns.get(i)).outcome().isPresent()) {
        odds[i] = oddsOfWin;
      }
    }
    return odds;
  }

  private double logOdds(Turn turn, Side mover) {
    return slides.logOdds(MoverView.pack(turn, mover));
  }
}
