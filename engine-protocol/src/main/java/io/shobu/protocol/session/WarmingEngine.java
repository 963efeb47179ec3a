package io.shobu.protocol.session;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import io.shobu.search.Engine;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * An engine that is built and warmed up in the background while the client is still greeting it. A
 * client that asks whether it is ready waits for the warm-up; one that asks for a turn cuts it
 * short.
 */
public final class WarmingEngine implements AutoCloseable {
  /** Enough to load the search, and short enough for a greeting within half a second of launch. */
  private static final Duration HEAD_START = Duration.ofMillis(200);

  private final long startedAt = System.nanoTime();
  private final FutureTask<Engine> built;
  private final Consumer<Engine> warmUp;
  private final Thread background;
  private volatile boolean warm;

  private WarmingEngine(Supplier<Engine> factory, Consumer<Engine> warmUp) {
    this.built = new FutureTask<>(factory::get);
    this.warmUp = warmUp;
    this.background = new Thread(this::buildAndWarm, "shobu-warm-up");
  }

  /** Begins to build an engine, and then to run a warm-up that ends when it is interrupted. */
  public static WarmingEngine start(Supplier<Engine> factory, Consumer<Engine> warmUp) {
    WarmingEngine engine = new WarmingEngine(factory, warmUp);
    engine.background.setDaemon(true);
    engine.background.start();
    return engine;
  }

  /** The engine, once it is built. The warm-up goes on. */
  public Engine get() {
    try {
      return requireNonNull(Uninterruptibles.getUninterruptibly(built));
    } catch (ExecutionException e) {
      Throwables.throwIfUnchecked(e.getCause() == null ? e : e.getCause());
      throw new IllegalStateException(e);
    }
  }

  /** The engine, with the processor to itself. */
  public Engine forSearch() {
    Engine engine = get();
    background.interrupt();
    return engine;
  }

  /** Waits for the slowest part of the warm-up, for a client that may ask for a turn next. */
  public void awaitHeadStart() {
    Uninterruptibles.joinUninterruptibly(
        background, HEAD_START.minusNanos(System.nanoTime() - startedAt));
  }

  boolean isWarm() {
    return warm;
  }

  /** Waits for the warm-up, and repeats it if a search cut it short. */
  public void awaitWarm() {
    Uninterruptibles.joinUninterruptibly(background);
    if (!warm) {
      warmUp.accept(get());
      warm = true;
    }
  }

  @Override
  public void close() {
    forSearch().close();
  }

  private void buildAndWarm() {
    built.run();
    warmUp.accept(get());
    warm = !Thread.currentThread().isInterrupted();
  }
}
