package io.shobu.protocol.session;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Stopwatch;
import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.search.Engine;
import io.shobu.search.Limits;
import io.shobu.search.SearchListener;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * An engine that is built and warmed up in the background while the client is still greeting it. A
 * client waits only for the start of the warm-up, and its first search cuts the rest short.
 */
public final class WarmingEngine implements Backend {
  /** Enough to load the search, and short enough for a greeting within half a second of launch. */
  private static final Duration HEAD_START = Duration.ofMillis(200);

  private static final Duration POLL_INTERVAL = Duration.ofMillis(20);

  private final Stopwatch sinceStart = Stopwatch.createStarted();
  private final FutureTask<Engine> built;
  private final Thread background;
  private volatile boolean ready;

  private WarmingEngine(Supplier<Engine> factory, Consumer<Engine> warmUp) {
    this.built = new FutureTask<>(factory::get);
    this.background = new Thread(() -> buildAndWarm(warmUp), "shobu-warm-up");
  }

  /** Begins to build an engine, and then to run a warm-up that ends when it is interrupted. */
  public static WarmingEngine start(Supplier<Engine> factory, Consumer<Engine> warmUp) {
    WarmingEngine engine = new WarmingEngine(factory, warmUp);
    engine.background.setDaemon(true);
    engine.background.start();
    return engine;
  }

  @Override
  public RunningSearch start(
      Game game, DrawRules rules, Limits limits, long askedAt, SearchListener listener) {
    Engine engine = takeOver();
    engine.setDrawRules(rules);
    Duration waited = Duration.ofNanos(System.nanoTime() - askedAt);
    return new ReportedSearch(engine, game, effectiveLimits(limits).withElapsed(waited), listener);
  }

  @Override
  public Limits effectiveLimits(Limits asked) {
    return StartUpReserve.apply(asked, sinceStart.elapsed());
  }

  @Override
  public boolean isEngine() {
    return true;
  }

  @Override
  public void withEngine(Consumer<Engine> action) {
    action.accept(get());
  }

  @Override
  public void awaitHeadStart() {
    Uninterruptibles.joinUninterruptibly(background, HEAD_START.minus(sinceStart.elapsed()));
  }

  @Override
  public void awaitReady() {
    var unused = get();
    while (!isReady()) {
      Uninterruptibles.joinUninterruptibly(background, POLL_INTERVAL);
    }
  }

  @Override
  public boolean isReady() {
    if (!ready && built.isDone()) {
      ready = !background.isAlive() || Readiness.isReady(sinceStart.elapsed());
    }
    return ready;
  }

  @Override
  public void close() {
    takeOver().close();
  }

  /** The engine, with the processor to itself. */
  private Engine takeOver() {
    Engine engine = get();
    background.interrupt();
    return engine;
  }

  /** The engine, once it is built. The warm-up goes on. */
  private Engine get() {
    try {
      return requireNonNull(Uninterruptibles.getUninterruptibly(built));
    } catch (ExecutionException e) {
      Throwables.throwIfUnchecked(e.getCause() == null ? e : e.getCause());
      throw new IllegalStateException(e);
    }
  }

  private void buildAndWarm(Consumer<Engine> warmUp) {
    built.run();
    warmUp.accept(get());
  }
}
