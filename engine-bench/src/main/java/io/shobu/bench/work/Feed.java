package io.shobu.bench.work;

import java.io.IOException;
import java.util.Optional;

/**
 * A run's jobs, and the place where their results go. A {@link Runner} makes one call at a time.
 * For a cluster, the jobs and the results must be serializable.
 *
 * @param <J> a job, which is work for one core
 * @param <R> one of a job's results
 */
public interface Feed<J, R> {
  /** {@return what makes the workers that can do these jobs} */
  Worker.Factory<J, R> workers();

  /**
   * Hands out the next job, or none if none is wanted until a result has come in. The run ends when
   * there is none and none is out.
   *
   * @param pairs the most that a batch of a match should hold; other jobs have a fixed size
   */
  Optional<J> take(int pairs);

  /** Takes in a result. Those of one job come in order; those of different jobs, in any. */
  void finish(R result) throws IOException;
}
