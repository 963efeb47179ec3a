package io.shobu.protocol.session;

import static org.assertj.core.api.Assertions.assertThat;

import io.shobu.protocol.Client;
import io.shobu.rules.Position;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class FixedTimeChooserTest {
  private static final Duration HOUR = Duration.ofHours(1);

  @Test
  void aFirstRequestWithNoHandshakeCountsAsHalfGone() {
    long halfAnHourAgo = System.nanoTime() - HOUR.dividedBy(2).toNanos();
    try (EngineBackend engine = Client.quickEngine()) {
      assertThat(new FixedTimeChooser(engine, HOUR).choose(Position.start(), halfAnHourAgo))
          .isIn(Position.start().legalTurns());
    }
  }

  @Test
  void aRequestForATurnCutsTheWarmUpShort() {
    try (EngineBackend engine = EngineBackend.warmingUp()) {
      TurnChooser player = new FixedTimeChooser(engine, Duration.ZERO);

      assertThat(player.choose(Position.start(), System.nanoTime()))
          .isIn(Position.start().legalTurns());
      player.prepare();
      assertThat(engine.ready()).isCompleted();
    }
  }
}
