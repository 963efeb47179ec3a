package io.shobu.bench.work;

import java.io.IOException;
import java.util.Iterator;
import java.util.Optional;

/**
 * A run's jobs, and the place where their results go. A {@link Runner} makes one call at a time.
 * For a cluster, the jobs and the results must be serializable.
 *
 * @param <J> a job, which is work for one core
 * @param <R> one of a job's results
 */
public interface Feed<J, R> {
  /** Where the results of a plain feed go. */
  @FunctionalInterface
  interface Sink<R> {
    void accept(R result) throws IOException;
  }

  /** {@return a feed whose jobs never wait for a result} */
  static <J, R> Feed<J, R> of(Iterator<J> jobs, Worker.Factory<J, R> workers, Sink<R> results) {
    return new Feed<>() {
      @Override
      public Worker.Factory<J, R> workers() {
        return workers;
      }

      @Override
      public Optional<J> take(int pairs) {
        return jobs.hasNext() ? Optional.of(jobs.next()) : Optional.empty();
      }

      @Override
      public void finish(R result) throws IOException {
        results.accept(result);
      }
    };
  }

  /** {@return what makes the workers that can do these jobs} */
  Worker.Factory<J, R> workers();

  /**
   * Hands out the next job, or none if none is wanted until a result has come in. The run ends when
   * there is none and none is out.
   *
   * @param pairs the most that a batch of a match should hold; other jobs have a fixed size
   */
  Optional<J> take(int pairs) throws IOException;

  /** Takes in a result. Those of one job come in order; those of different jobs, in any. */
  void finish(R result) throws IOException;
}
