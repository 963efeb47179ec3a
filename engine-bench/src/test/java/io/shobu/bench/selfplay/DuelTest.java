package io.shobu.bench.selfplay;

import static org.assertj.core.api.Assertions.assertThat;

import io.shobu.bench.network.EvaluatorSpec;
import io.shobu.bench.stats.Pentanomial;
import io.shobu.bench.stats.Sprt;
import io.shobu.bench.stats.SprtTally;
import io.shobu.bench.work.ProgressMeter;
import io.shobu.bench.work.ThreadRunner;
import io.shobu.internal.board.BoardState;
import io.shobu.internal.eval.Evaluator;
import io.shobu.internal.eval.HandEvaluator;
import io.shobu.internal.eval.RatedSlides;
import io.shobu.internal.search.Variation;
import io.shobu.internal.search.params.Parameters;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.search.Limits;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DuelTest {
  @Test
  void equalPlayersSplitEveryPair() throws Exception {
    Pentanomial tally =
        run(new Duel(DuelTest::hand, DuelTest::hand, Limits.nodes(200), 1), 4, null, 2).pairs();

    assertThat(tally).isEqualTo(Pentanomial.EMPTY.plus(2).plus(2).plus(2).plus(2));
  }

  @Test
  void theBetterPlayerGetsThePoints() {
    Duel duel = new Duel(DuelTest::hand, () -> hand(score -> -score), Limits.nodes(500), 1);

    assertThat(IntStream.range(0, 5).map(duel::playPair).sum()).isGreaterThan(15);
  }

  @Test
  void endingDecidedGamesEarlyKeepsTheWinnerAndSavesWork() {
    assertThat(evaluationsInLosing(true)).isLessThan(evaluationsInLosing(false));
  }

  @Test
  void stopsAtTheSamePairWhateverTheThreads() throws Exception {
    EvaluatorSpec network = EvaluatorSpec.bundled();
    Duel duel = new Duel(() -> new LocalSearcher(network), DuelTest::hand, Limits.nodes(200), 2);

    SprtTally tally = run(duel, 1000, Sprt.of(0, 150), 3);

    assertThat(tally.toString()).startsWith("H1 accepted");
    assertThat(tally.pairs().pairs()).isLessThan(100);
    assertThat(tally.pairs()).isEqualTo(run(duel, 1000, Sprt.of(0, 150), 1).pairs());
  }

  @Test
  void simulatedThreadsRepeatExactly() {
    EvaluatorSpec network = EvaluatorSpec.bundled();
    Game game = Game.from(Position.start());
    Supplier<Variation> fourThreads =
        () ->
            new LocalSearcher(network::newEvaluator, Parameters.DEFAULT, 4, 1)
                .search(game, Limits.nodes(3000));

    Variation alone = new LocalSearcher(network).search(game, Limits.nodes(3000));

    assertThat(fourThreads.get()).isEqualTo(fourThreads.get()).isNotEqualTo(alone);
  }

  @Test
  void oddsMultiplyTheNodes() {
    Game game = Game.from(Position.start());
    LocalSearcher withOdds = new LocalSearcher(HandEvaluator::new, Parameters.DEFAULT, 1, 4);

    assertThat(withOdds.search(game, Limits.nodes(500)))
        .isEqualTo(hand().search(game, Limits.nodes(2000)))
        .isNotEqualTo(hand().search(game, Limits.nodes(500)));
  }

  private static LocalSearcher hand() {
    return new LocalSearcher(EvaluatorSpec.HAND);
  }

  /** Searches by the hand-written evaluation, changed. */
  private static LocalSearcher hand(IntUnaryOperator change) {
    Evaluator hand = new HandEvaluator();
    Evaluator changed =
        new Evaluator() {
          @Override
          public int evaluate(BoardState position) {
            return change.applyAsInt(hand.evaluate(position));
          }

          @Override
          public void rateSlides(BoardState position, RatedSlides slides) {
            hand.rateSlides(position, slides);
          }
        };
    return new LocalSearcher(changed, Parameters.DEFAULT);
  }

  private static int evaluationsInLosing(boolean endsEarly) {
    EvaluatorSpec network = EvaluatorSpec.bundled();
    AtomicInteger evaluations = new AtomicInteger();
    IntUnaryOperator count =
        score -> {
          evaluations.incrementAndGet();
          // By itself, the hand-written evaluation reaches 600 only as the game ends.
          return 4 * score;
        };
    Duel duel =
        new Duel(
            () -> new LocalSearcher(network), () -> hand(count), Limits.nodes(300), 1, endsEarly);
    assertThat(IntStream.range(0, 5).map(duel::playPair).sum()).isGreaterThan(15);
    return evaluations.get();
  }

  private static SprtTally run(Duel duel, int pairs, Sprt sprt, int threads) throws Exception {
    return duel.run(pairs, sprt, new ThreadRunner(threads), ProgressMeter.silent());
  }
}
