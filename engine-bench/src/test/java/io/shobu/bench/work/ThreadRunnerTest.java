package io.shobu.bench.work;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(20)
class ThreadRunnerTest {
  private final Runner runner = new ThreadRunner(3);

  /** Each job needs the result of the one before, as in a young book, so other threads wait. */
  private static class Chain implements Feed<Integer, Integer> {
    final List<Integer> results = new ArrayList<>();
    private int taken;

    @Override
    public Worker.Factory<Integer, Integer> workers() {
      return warnings -> (job, out) -> out.accept(job);
    }

    @Override
    public Optional<Integer> take(int pairs) {
      return taken == results.size() && taken < 8 ? Optional.of(taken++) : Optional.empty();
    }

    @Override
    public void finish(Integer result) throws IOException {
      results.add(result);
    }
  }

  @Test
  void goesOnWhileAResultMayBringMoreJobs() throws Exception {
    Chain feed = new Chain();

    runner.run(feed);

    assertThat(feed.results).containsExactly(0, 1, 2, 3, 4, 5, 6, 7);
  }

  @Test
  void aResultThatCannotBeSavedEndsTheThreadsThatWaitForIt() {
    Chain feed =
        new Chain() {
          @Override
          public void finish(Integer result) throws IOException {
            throw new IOException("disk full");
          }
        };

    assertThatIOException().isThrownBy(() -> runner.run(feed)).withMessage("disk full");
  }

  @Test
  void aWorkersFailureEndsTheRun() {
    Chain feed =
        new Chain() {
          @Override
          public Worker.Factory<Integer, Integer> workers() {
            return warnings ->
                (job, out) -> {
                  if (job == 5) {
                    throw new IOException("no engine");
                  }
                  out.accept(job);
                };
          }
        };

    assertThatIOException().isThrownBy(() -> runner.run(feed)).withMessage("no engine");
    assertThat(feed.results).hasSize(5);
  }

  @Test
  void anAbortDropsTheJobInHand() throws Exception {
    Chain feed =
        new Chain() {
          @Override
          public Worker.Factory<Integer, Integer> workers() {
            return warnings ->
                (job, out) -> {
                  if (job == 2) {
                    runner.abort();
                  }
                  out.accept(job);
                };
          }
        };

    runner.run(feed);

    assertThat(feed.results).containsExactly(0, 1);
  }
}
