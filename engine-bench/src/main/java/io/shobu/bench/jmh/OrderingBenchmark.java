package io.shobu.bench.jmh;

import io.shobu.internal.board.BoardState;
import io.shobu.internal.board.ThreatCache;
import io.shobu.internal.board.Turns;
import io.shobu.internal.eval.Evaluator;
import io.shobu.internal.eval.NetworkEvaluator;
import io.shobu.internal.eval.NetworkFile;
import io.shobu.internal.eval.RatedSlides;
import io.shobu.internal.search.ordering.History;
import io.shobu.internal.search.ordering.TurnPicker;
import io.shobu.internal.search.params.Parameters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.infra.Blackhole;

/** Rating and ordering one position's turns, with the caches of boards colder than in a search. */
@OperationsPerInvocation(Sample.SIZE)
public class OrderingBenchmark extends Defaults {
  private final Sample sample = new Sample();
  private final BoardState state = new BoardState(new ThreatCache());
  private final Evaluator network =
      NetworkEvaluator.vector(NetworkFile.decode(NetworkFile.bundled(), "the bundled network"));
  private final RatedSlides slides = new RatedSlides();
  private final TurnPicker picker =
      new TurnPicker(state, network, new History(), Parameters.DEFAULT);

  /** The policy's ratings of all slides. */
  @Benchmark
  public void rateSlides(Blackhole sink) {
    for (int i = 0; i < Sample.SIZE; i++) {
      state.set(sample.mine[i], sample.theirs[i]);
      network.rateSlides(state, slides);
      sink.consume(slides);
    }
  }

  /** The ratings, and then the likeliest turn. */
  @Benchmark
  public int firstTurn() {
    return pick(1);
  }

  /** The ratings, and then every turn in order. */
  @Benchmark
  public int allTurns() {
    return pick(Turns.MAX_PER_POSITION);
  }

  private int pick(int most) {
    int gaps = 0;
    for (int i = 0; i < Sample.SIZE; i++) {
      state.set(sample.mine[i], sample.theirs[i]);
      picker.start(Turns.NONE);
      for (int taken = 0; taken < most && picker.next() != Turns.NONE; taken++) {
        gaps += picker.gap();
      }
    }
    return gaps;
  }
}
