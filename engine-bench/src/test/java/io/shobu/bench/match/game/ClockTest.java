package io.shobu.bench.match.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.shobu.bench.match.process.Forfeit;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ClockTest {
  private static final long MS = 1_000_000;

  private static Clock clock(TimeControl timeControl, long margin) {
    return new Clock(
        new EngineConfig("a", List.of("a"), Protocol.UGI, Map.of(), timeControl, margin, 2000));
  }

  @Test
  void theIncrementComesAfterTheTurn() throws Forfeit {
    Clock clock = clock(TimeControl.clock("0.5+0.1"), 0);

    clock.charge(300 * MS);

    assertThat(clock.leftMillis()).isEqualTo(300);
    assertThatThrownBy(() -> clock.charge(300 * MS + 1)).hasMessageContaining("had 300 ms");
  }

  @Test
  void theMarginIsALoan() throws Forfeit {
    Clock clock = clock(TimeControl.clock(".1"), 50);

    clock.charge(140 * MS);

    assertThat(clock.leftMillis()).isEqualTo(1);
    assertThatThrownBy(() -> clock.charge(20 * MS)).isInstanceOf(Forfeit.class);
  }

  @Test
  void eachTurnHasItsMovetimeAfresh() throws Forfeit {
    Clock clock = clock(TimeControl.movetime(100), 10);

    clock.charge(110 * MS);
    clock.charge(110 * MS);

    assertThat(clock.timeoutMillis()).isEqualTo(2110);
    assertThatThrownBy(() -> clock.charge(111 * MS)).isInstanceOf(Forfeit.class);
  }
}
