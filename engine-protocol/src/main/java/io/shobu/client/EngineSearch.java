package io.shobu.client;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.base.Throwables;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.function.Consumer;

/**
 * A search that {@link EngineClient#start(Game, Limits, Consumer)} has begun. Any thread may call
 * any method at any time, but its listener cannot await it.
 */
public final class EngineSearch {
  private final ProtocolDriver.Pending pending;
  private final Future<EngineAnalysis> result;
  private final Thread reporter;

  EngineSearch(ProtocolDriver.Pending pending, Future<EngineAnalysis> result, Thread reporter) {
    this.pending = pending;
    this.result = result;
    this.reporter = reporter;
  }

  /** Asks a UGI engine to answer now, and returns at once. Other engines cannot be stopped. */
  public void stop() {
    pending.stop();
  }

  /**
   * Tells a {@linkplain io.shobu.search.Limits#withPonder pondering} engine that its clock now
   * runs.
   */
  public void ponderHit() {
    pending.ponderHit();
  }

  /**
   * Waits for the answer. After that, the client is free for another request.
   *
   * @throws EngineException if the engine fails
   * @throws InterruptedException if this thread is interrupted; the search goes on
   * @throws IllegalStateException if the search's own listener calls it, which would wait for
   *     itself
   */
  public EngineAnalysis await() throws EngineException, InterruptedException {
    checkState(
        !Thread.currentThread().equals(reporter),
        "a listener cannot await its own search, which ends only after the listener returns");
    try {
      return result.get();
    } catch (ExecutionException e) {
      Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
      Throwables.throwIfInstanceOf(cause, EngineException.class);
      Throwables.throwIfUnchecked(cause);
      throw new IllegalStateException(cause);
    }
  }
}
