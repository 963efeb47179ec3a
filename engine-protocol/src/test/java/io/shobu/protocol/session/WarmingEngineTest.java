package io.shobu.protocol.session;

import static org.assertj.core.api.Assertions.assertThat;

import io.shobu.rules.Position;
import io.shobu.search.Engine;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class WarmingEngineTest {
  private final Semaphore mayFinish = new Semaphore(0);
  private final Semaphore cutShort = new Semaphore(0);
  private final AtomicInteger finished = new AtomicInteger();

  @Test
  void warmsUpOnce() {
    mayFinish.release(5);
    try (WarmingEngine engine = start()) {
      engine.awaitWarm();
      assertThat(finished).hasValue(1);
      engine.awaitWarm();
      assertThat(finished).hasValue(1);
    }
  }

  @Test
  void aRequestForATurnCutsTheWarmUpShortAndALaterReadyRepeatsIt() {
    try (WarmingEngine engine = start()) {
      TurnChooser player = new FixedTimeChooser(engine, Duration.ZERO);

      assertThat(player.choose(Position.start(), System.nanoTime()))
          .isIn(Position.start().legalTurns());
      cutShort.acquireUninterruptibly();
      assertThat(finished).hasValue(0);

      mayFinish.release();
      player.prepare();
      assertThat(finished).hasValue(1);
    }
  }

  @Test
  void theHeadStartEndsEvenIfTheWarmUpDoesNot() {
    try (WarmingEngine engine = start()) {
      engine.awaitHeadStart();
      engine.awaitHeadStart();
      assertThat(engine.isWarm()).isFalse();
    }
  }

  private WarmingEngine start() {
    return WarmingEngine.start(() -> Engine.builder().hashMegabytes(1).build(), engine -> warmUp());
  }

  private void warmUp() {
    try {
      mayFinish.acquire();
      finished.incrementAndGet();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      cutShort.release();
    }
  }
}
