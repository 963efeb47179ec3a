package io.shobu.bench.jmh;

import static com.google.common.base.Preconditions.checkState;

import io.shobu.rules.Position;
import io.shobu.search.Analysis;
import io.shobu.search.Engine;
import io.shobu.search.Limits;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/**
 * The whole engine on one thread. An operation is one node, so {@code -prof gc} gives the bytes
 * allocated for each: a fraction of one, from setting the search up and reporting its iterations.
 */
public class SearchBenchmark extends Defaults {
  private static final int NODES = 1_000_000;
  private static final Position MIDDLE_GAME =
      Position.parse("W1WW/1W1B/4/BBB1|W1WW/B3/1W2/BB1B|W1WW/B3/1W2/BB1B|WWWW/1B2/4/B1BB b 4");

  private final Engine engine = Engine.builder().build();

  /** Lets the kernels' trial end, since it takes time and allocates. */
  @Setup
  public void warmUp() {
    engine.warmUp();
  }

  /** From the first position. */
  @Benchmark
  @OperationsPerInvocation(NODES)
  public Analysis start() {
    return search(Position.start());
  }

  /** From a position in which the sides are in contact. */
  @Benchmark
  @OperationsPerInvocation(NODES)
  public Analysis middleGame() {
    return search(MIDDLE_GAME);
  }

  /** Lets the engine's thread end. */
  @TearDown
  public void close() {
    engine.close();
  }

  private Analysis search(Position position) {
    engine.newGame();
    Analysis analysis = engine.search(position, Limits.nodes(NODES));
    checkState(analysis.nodes() >= NODES, "the search ended early, so a node's cost is unknown");
    return analysis;
  }
}
