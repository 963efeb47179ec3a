package io.shobu.bench.jmh;

import static com.google.common.base.Preconditions.checkState;

import io.shobu.internal.board.BoardState;
import io.shobu.internal.board.ThreatCache;
import io.shobu.internal.eval.Evaluator;
import io.shobu.internal.eval.HandEvaluator;
import io.shobu.internal.eval.Kernels;
import io.shobu.internal.eval.NetworkEvaluator;
import io.shobu.internal.eval.NetworkFile;
import io.shobu.internal.eval.Weights;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;

/**
 * Finding the threats of one position, and evaluating it. The positions follow each other as in a
 * game, so the caches of boards miss more often than in a search.
 */
@OperationsPerInvocation(Sample.SIZE)
public class EvaluationBenchmark extends Defaults {
  private final Sample sample = new Sample();
  private final BoardState state = new BoardState(new ThreatCache());
  private final Evaluator hand = new HandEvaluator();
  private final Weights weights = NetworkFile.decode(NetworkFile.bundled(), "the bundled network");
  private final Evaluator network = NetworkEvaluator.vector(weights);
  private final Evaluator portable = NetworkEvaluator.portable(weights);
  private final boolean hasVectors = Kernels.name().startsWith("vector");

  /** The bundled network on the Vector API. */
  @Benchmark
  public int vectorKernel() {
    checkState(hasVectors, "this JVM does not use the Vector API");
    return evaluateAll(network);
  }

  /** The bundled network, as a JVM without the Vector API computes it. */
  @Benchmark
  public int portableKernel() {
    return evaluateAll(portable);
  }

  /** The hand-written evaluation. */
  @Benchmark
  public int handWritten() {
    return evaluateAll(hand);
  }

  private int evaluateAll(Evaluator evaluator) {
    int total = 0;
    for (int i = 0; i < Sample.SIZE; i++) {
      state.set(sample.mine[i], sample.theirs[i]);
      total += evaluator.evaluate(state);
    }
    return total;
  }
}
