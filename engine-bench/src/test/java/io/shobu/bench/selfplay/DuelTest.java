package io.shobu.bench.selfplay;

import static org.assertj.core.api.Assertions.assertThat;

import io.shobu.bench.engine.EvaluatorSpec;
import io.shobu.bench.engine.LocalSearcher;
import io.shobu.bench.engine.TurnBudget;
import io.shobu.bench.stats.Pentanomial;
import io.shobu.bench.work.Progress;
import io.shobu.internal.board.BoardState;
import io.shobu.internal.eval.Evaluator;
import io.shobu.internal.eval.HandEvaluator;
import io.shobu.internal.search.params.Parameters;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DuelTest {
  private static final Duel.Contender HAND = new Duel.Contender(EvaluatorSpec.HAND, Map.of());

  @Test
  void equalPlayersSplitEveryPair() throws Exception {
    Pentanomial tally =
        Duel.run(
            HAND,
            HAND,
            new Duel.Terms(TurnBudget.nodes(200), 1, 4, sofar -> false),
            2,
            Progress.silent());

    assertThat(tally).isEqualTo(Pentanomial.EMPTY.plus(2).plus(2).plus(2).plus(2));
  }

  @Test
  void theBetterPlayerGetsThePoints() {
    LocalSearcher sound = HAND.newSearcher();
    Evaluator hand = new HandEvaluator();
    Evaluator backwards =
        new Evaluator() {
          @Override
          public int evaluate(BoardState position) {
            return -hand.evaluate(position);
          }

          @Override
          public void rateSlides(BoardState position, short[] ratings) {
            hand.rateSlides(position, ratings);
          }
        };
    LocalSearcher perverse = new LocalSearcher(backwards, Parameters.DEFAULT);

    assertThat(
            IntStream.range(0, 5)
                .map(pair -> Duel.playPair(sound, perverse, TurnBudget.nodes(500), 1, pair))
                .sum())
        .isGreaterThan(15);
  }

  @Test
  void stopsAtTheSamePairWhateverTheThreads() throws Exception {
    Duel.Contender network = new Duel.Contender(EvaluatorSpec.named("bundled"), Map.of());
    Duel.Terms terms = new Duel.Terms(TurnBudget.nodes(200), 2, 1000, sofar -> sofar.pairs() == 6);

    Pentanomial tally = Duel.run(network, HAND, terms, 3, Progress.silent());

    assertThat(tally.pairs()).isEqualTo(6);
    assertThat(tally).isEqualTo(Duel.run(network, HAND, terms, 1, Progress.silent()));
  }
}
