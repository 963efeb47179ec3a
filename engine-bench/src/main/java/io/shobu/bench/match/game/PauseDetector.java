package io.shobu.bench.match.game;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import com.google.common.base.Stopwatch;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import java.time.Duration;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;

/**
 * Notices that this process has stood still, as it does between Ctrl-Z and {@code fg}. The clocks
 * run on meanwhile, so an engine would be blamed for the time.
 */
final class PauseDetector implements AutoCloseable {
  private static final long TICK_MILLIS = 50;

  /** Longer than a busy machine keeps a waking thread waiting. */
  private static final Duration LEAST_PAUSE = Duration.ofMillis(300);

  private static final ScheduledThreadPoolExecutor TICKS =
      new ScheduledThreadPoolExecutor(
          1, new ThreadFactoryBuilder().setDaemon(true).setNameFormat("pause detector").build());

  static {
    TICKS.setKeepAliveTime(1, SECONDS);
    TICKS.allowCoreThreadTimeOut(true);
  }

  private final Stopwatch sinceTick = Stopwatch.createStarted();
  private final Future<?> ticking =
      TICKS.scheduleWithFixedDelay(this::tick, TICK_MILLIS, TICK_MILLIS, MILLISECONDS);
  private boolean paused;

  /** Whether there has been a pause since this was made. */
  synchronized boolean hasPaused() {
    // After a pause, the caller may have woken before the ticking thread.
    tick();
    return paused;
  }

  @Override
  public void close() {
    ticking.cancel(false);
  }

  private synchronized void tick() {
    paused |= sinceTick.elapsed().compareTo(LEAST_PAUSE) > 0;
    sinceTick.reset().start();
  }
}
