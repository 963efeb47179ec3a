package io.shobu.protocol.session;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;

import io.shobu.rules.Position;
import io.shobu.search.Engine;
import io.shobu.search.Limits;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;

class WarmingEngineTest {
  private final Semaphore cutShort = new Semaphore(0);

  @Test
  void isReadyThoughTheWarmUpGoesOn() {
    try (WarmingEngine engine = start()) {
      engine.awaitHeadStart();
      engine.awaitReady();

      assertThat(engine.isReady()).isTrue();
      assertThat(cutShort.availablePermits()).isZero();
    }
  }

  @Test
  void aRequestForATurnCutsTheWarmUpShort() throws InterruptedException {
    try (WarmingEngine engine = start()) {
      TurnChooser player = new FixedTimeChooser(engine, Duration.ZERO);

      assertThat(player.choose(Position.start(), System.nanoTime()))
          .isIn(Position.start().legalTurns());
      assertThat(cutShort.tryAcquire(1, MINUTES)).isTrue();
    }
  }

  @Test
  void aNewEngineTellsWhatItKeepsBackFromAClock() {
    Limits asked = Limits.clock(Duration.ofMillis(400), Duration.ofMillis(10));
    try (WarmingEngine engine = start()) {
      assertThat(engine.effectiveLimits(asked).timeBudget().orElseThrow())
          .isLessThan(asked.timeBudget().orElseThrow());
    }
  }

  private WarmingEngine start() {
    return WarmingEngine.start(Engine.builder().hashMegabytes(1)::build, engine -> warmUpForEver());
  }

  private void warmUpForEver() {
    try {
      new Semaphore(0).acquire();
    } catch (InterruptedException e) {
      cutShort.release();
    }
  }
}
