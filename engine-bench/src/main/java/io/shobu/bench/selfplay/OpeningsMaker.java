package io.shobu.bench.selfplay;

import static io.shobu.BadInputException.checkInput;

import com.google.common.collect.ImmutableList;
import io.shobu.bench.engine.EvaluatorSpec;
import io.shobu.bench.engine.LocalSearcher;
import io.shobu.bench.work.Progress;
import io.shobu.bench.work.WorkerPool;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Makes books of balanced openings, no two of which are the same up to symmetry.
 *
 * @param nodes the search that judges each opening
 * @param margin how far from level it may score one
 */
public record OpeningsMaker(EvaluatorSpec evaluator, long nodes, int margin, long seed) {
  /** The book depends on the settings above and the count, and not on the threads. */
  public ImmutableList<Position> make(int count, int threads, Progress progress)
      throws IOException {
    Map<Long, Position> book = new LinkedHashMap<>();
    for (long tried = 0; book.size() < count; ) {
      checkInput(tried < 100L * count, "only %s different openings were found", book.size());
      progress.begin("openings", book.size(), count);
      Position[] found = find(tried, count - book.size(), threads, progress);
      tried += found.length;
      for (Position position : found) {
        book.putIfAbsent(classOf(position), position);
      }
    }
    progress.end();
    return ImmutableList.copyOf(book.values());
  }

  private Position[] find(long first, int count, int threads, Progress progress)
      throws IOException {
    Position[] found = new Position[count];
    WorkerPool.run(
        threads,
        count,
        () -> {
          LocalSearcher judge = new LocalSearcher(evaluator);
          return job -> {
            found[(int) job] = Openings.balanced(seed, first + job, judge, nodes, margin);
            progress.advance(1, () -> "");
            return true;
          };
        });
    return found;
  }

  /** The same for all images of a position, and whichever side is to move in it. */
  private static long classOf(Position position) {
    Side mover = position.sideToMove();
    long mine = LocalSearcher.stonesInMoversView(position, mover);
    long theirs = LocalSearcher.stonesInMoversView(position, mover.opponent());
    return Position.of(mine, theirs, Side.BLACK, 0).canonical().key();
  }
}
