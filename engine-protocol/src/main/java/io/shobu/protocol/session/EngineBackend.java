package io.shobu.protocol.session;

import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.CompletableFuture.completedFuture;

import com.google.common.base.Throwables;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.search.Engine;
import io.shobu.search.Limits;
import io.shobu.search.SearchListener;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;

/**
 * Our engine behind a protocol. It may still be being built, so that a client's first lines are
 * read, and timed, from the start.
 *
 * @param ready completes once the engine has warmed up enough for a short clock
 */
public record EngineBackend(CompletableFuture<Engine> built, CompletableFuture<Void> ready)
    implements Backend {
  /** Begins to build the usual engine, and then to warm it up. */
  public static EngineBackend warmingUp() {
    CompletableFuture<Engine> built = CompletableFuture.supplyAsync(Engine.builder()::build);
    return new EngineBackend(built, built.thenCompose(Engine::startWarmUp));
  }

  /** An engine as it is, with no warm-up. */
  public static EngineBackend of(Engine engine) {
    return new EngineBackend(completedFuture(engine), completedFuture(null));
  }

  @Override
  public RunningSearch start(
      Game game, DrawRules rules, Limits limits, long askedAt, SearchListener listener) {
    Engine engine = join(built);
    engine.setDrawRules(rules);
    Duration waited = Duration.ofNanos(System.nanoTime() - askedAt);
    return new ReportedSearch(engine, game, limits.withElapsed(waited), listener);
  }

  @Override
  public Optional<Duration> timeBudget(Limits limits) {
    return join(built).timeBudget(limits);
  }

  @Override
  public boolean isEngine() {
    return true;
  }

  @Override
  public void withEngine(Consumer<Engine> action) {
    action.accept(join(built));
  }

  @Override
  public void awaitReady() {
    join(ready);
  }

  @Override
  public void close() {
    join(built).close();
  }

  private static <T> T join(CompletableFuture<T> step) {
    try {
      return step.join();
    } catch (CompletionException e) {
      Throwables.throwIfUnchecked(requireNonNullElse(e.getCause(), e));
      throw e;
    }
  }
}
