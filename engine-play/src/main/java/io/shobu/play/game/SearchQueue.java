package io.shobu.play.game;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicReference;

/** Runs searches one at a time, and refuses one if too many are waiting. Thread-safe. */
public final class SearchQueue {
  /** The search that is running, and those that may wait for it. */
  static final int CAPACITY = 4;

  private final Semaphore places = new Semaphore(CAPACITY);
  private final AtomicReference<CompletableFuture<Boolean>> nextArrival =
      new AtomicReference<>(new CompletableFuture<>());

  /** A search, which may stop early once a later one has arrived. */
  public interface Job<T, E extends Exception> {
    T run(CompletableFuture<Boolean> nextArrival) throws E;
  }

  public <T, E extends Exception> T run(Job<T, E> job) throws E {
    if (!places.tryAcquire()) {
      throw new RefusedException(RefusedException.BUSY, "too many searches are waiting; try again");
    }
    try {
      CompletableFuture<Boolean> next = new CompletableFuture<>();
      nextArrival.getAndSet(next).complete(true);
      synchronized (this) {
        return job.run(next);
      }
    } finally {
      places.release();
    }
  }
}
