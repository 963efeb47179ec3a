package io.shobu.bench.selfplay;

import io.shobu.bench.network.EvaluatorSpec;
import io.shobu.bench.work.ProgressMeter;
import io.shobu.bench.work.Runner;
import io.shobu.rules.Position;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * Makes lists of balanced openings, no two of which are the same up to symmetry.
 *
 * @param nodes the search that judges each opening
 * @param margin how far from level it may score one
 */
public record OpeningsMaker(EvaluatorSpec evaluator, long nodes, int margin, long seed) {
  /** The list depends on the settings above and the count, and not on the threads. */
  public List<Position> make(int count, Runner runner, ProgressMeter progress)
      throws IOException, InterruptedException {
    List<Position> openings = new ArrayList<>();
    progress.begin("openings", 0, count);
    runner.run(
        new FreshOpenings<>(
            count,
            this::newFinder,
            opening -> {
              progress.advance(1, () -> "");
              return openings.add(opening);
            }));
    progress.end();
    return openings;
  }

  private FreshOpenings.Use<Position> newFinder() {
    LocalSearcher judge = new LocalSearcher(evaluator);
    return new FreshOpenings.Use<>(
        number -> Openings.balanced(seed, number, judge, nodes, margin), opening -> opening);
  }
}
