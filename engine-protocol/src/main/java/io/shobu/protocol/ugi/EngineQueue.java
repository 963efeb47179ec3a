package io.shobu.protocol.ugi;

import com.google.common.collect.ImmutableList;
import com.google.common.util.concurrent.Futures;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import io.shobu.BadInputException;
import io.shobu.protocol.io.LineWriter;
import io.shobu.protocol.session.Backend;
import io.shobu.search.Engine;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Gives the engine its searches and changes one at a time, in the order that they were read, on a
 * thread of its own. The reader is thus always free to hear {@code stop} and {@code isready}.
 */
final class EngineQueue implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(EngineQueue.class);

  /** With this much waiting, reading pauses, so that a script of any length fits in memory. */
  static final int CAPACITY = 256;

  private final Backend backend;
  private final LineWriter out;
  private final Semaphore room = new Semaphore(CAPACITY);
  private final ExecutorService worker =
      Executors.newSingleThreadExecutor(
          new ThreadFactoryBuilder().setDaemon(true).setNameFormat("shobu-ugi").build());

  /** The searches that still owe a {@code bestmove}, oldest first. Guarded by this. */
  private final Queue<PendingSearch> searches = new ArrayDeque<>();

  EngineQueue(Backend backend, LineWriter out) {
    this.backend = backend;
    this.out = out;
  }

  /** Changes the engine once the searches before have ended. */
  void change(Consumer<Engine> change) {
    if (room.availablePermits() == 0) {
      // Reading is about to pause, so no stop could get through.
      stopEndless();
    }
    submit(() -> backend.withEngine(change));
  }

  /** Searches once the searches before have ended. One that never would is stopped. */
  void search(GoCommand go, long readAt) {
    stopEndless();
    PendingSearch search = new PendingSearch(go, readAt, this::sendInfo);
    synchronized (this) {
      searches.add(search);
    }
    submit(() -> run(search));
  }

  /** Ends every search asked for so far, and waits until each has given its turn. */
  void stop() {
    if (isSearching()) {
      pending().forEach(PendingSearch::stop);
      awaitIdle();
    }
  }

  void ponderHit() {
    pending().forEach(PendingSearch::ponderHit);
  }

  synchronized boolean isSearching() {
    return !searches.isEmpty();
  }

  /** Lets the searches that will end by themselves do so, and stops the others. */
  void finish() {
    stopEndless();
    awaitIdle();
  }

  @Override
  public void close() {
    stop();
    worker.shutdown();
  }

  private void run(PendingSearch search) {
    String bestmove;
    try {
      bestmove = search.run(backend);
    } catch (RuntimeException | Error e) {
      report(e);
      bestmove = search.anyLegalTurn();
    }
    try {
      search.awaitRelease();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    answer(bestmove);
  }

  /** In one step, so that a client which has read {@code bestmove} finds the search gone. */
  private synchronized void answer(String bestmove) {
    searches.remove();
    out.send(bestmove);
    if (!searches.isEmpty()) {
      searches.element().restartClock();
    }
  }

  private void sendInfo(String line) {
    out.send(line);
    if (out.isBroken()) {
      pending().forEach(PendingSearch::stop);
    }
  }

  private void submit(Runnable work) {
    room.acquireUninterruptibly();
    worker.execute(
        () -> {
          try {
            work.run();
          } catch (RuntimeException | Error e) {
            report(e);
          } finally {
            room.release();
          }
        });
  }

  private void report(Throwable failure) {
    if (failure instanceof BadInputException) {
      out.send(Replies.error(String.valueOf(failure.getMessage())));
    } else {
      LOG.error("The engine failed", failure);
      out.send(Replies.error("the engine failed: " + failure));
    }
  }

  private void stopEndless() {
    for (PendingSearch search : pending()) {
      if (search.isEndless()) {
        search.stop();
      }
    }
  }

  /** Waits for all that has been asked for so far. */
  void awaitIdle() {
    Futures.getUnchecked(worker.submit(() -> {}));
  }

  private synchronized ImmutableList<PendingSearch> pending() {
    return ImmutableList.copyOf(searches);
  }
}
