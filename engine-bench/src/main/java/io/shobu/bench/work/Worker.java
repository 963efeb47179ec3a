package io.shobu.bench.work;

import java.io.IOException;
import java.io.Serializable;
import java.util.function.Consumer;

/** Does a {@link Feed}'s jobs one at a time, and keeps what is costly to make between them. */
@FunctionalInterface
public interface Worker<J, R> extends AutoCloseable {
  /** Makes a worker for each core. A cluster sends it to each machine once. */
  @FunctionalInterface
  interface Factory<J, R> extends Serializable {
    /** {@return a new worker, which reports its doubts as sentences} */
    Worker<J, R> open(Consumer<String> warnings);
  }

  /** Does a job, and hands over each result as soon as there is one. */
  void work(J job, Consumer<R> results) throws IOException, InterruptedException;

  /** Ends at once whatever an interrupt would leave running. Any thread may call this. */
  default void abort() {}

  @Override
  default void close() {}
}
