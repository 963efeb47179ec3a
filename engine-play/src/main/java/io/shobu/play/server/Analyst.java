package io.shobu.play.server;

import com.google.common.base.Suppliers;
import io.javalin.http.HttpStatus;
import io.shobu.coach.Reviewer;
import io.shobu.coach.TurnReview;
import io.shobu.rules.Game;
import io.shobu.rules.Turn;
import io.shobu.search.Analysis;
import io.shobu.search.Engine;
import io.shobu.search.Limits;
import io.shobu.search.Search;
import io.shobu.search.Solver;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.Supplier;

/** Runs the searches behind reviews, live lines and puzzles, one at a time. Thread-safe. */
final class Analyst implements AutoCloseable {
  private static final int LINES = 3;

  /** Nodes make a review as good on a slow machine, and the time keeps it from dragging. */
  private static final Limits REVIEW = Limits.nodes(400_000).withTime(Duration.ofSeconds(1));

  private final Engine engine = Engine.builder().build();
  private final Supplier<Solver> solver = Suppliers.memoize(Solver::create);
  private final Semaphore places = new Semaphore(Table.MAX_SEARCHES);
  private final Object searchLock = new Object();

  /** Completed when the next request comes. */
  private final AtomicReference<CompletableFuture<Boolean>> newest =
      new AtomicReference<>(new CompletableFuture<>());

  /** The best lines so far. Any later request cuts this one short, as its player has moved on. */
  Analysis lines(Game game, Duration time) {
    return inTurn(
        overtaken -> {
          Search search = engine.start(game, Limits.time(time).withLines(LINES), found -> {});
          var unused = overtaken.thenRun(search::stop);
          return search.await();
        });
  }

  TurnReview review(Game game, Turn turn) {
    return inTurn(overtaken -> Reviewer.of(engine, REVIEW).review(game, turn));
  }

  <T> T solving(Function<Solver, T> work) {
    return inTurn(overtaken -> work.apply(solver.get()));
  }

  @Override
  public void close() {
    engine.close();
  }

  private <T> T inTurn(Function<CompletableFuture<Boolean>, T> work) {
    if (!places.tryAcquire()) {
      throw new Refusal(HttpStatus.TOO_MANY_REQUESTS, "too many searches are waiting; try again");
    }
    try {
      CompletableFuture<Boolean> overtaken = new CompletableFuture<>();
      newest.getAndSet(overtaken).complete(true);
      synchronized (searchLock) {
        return work.apply(overtaken);
      }
    } finally {
      places.release();
    }
  }
}
