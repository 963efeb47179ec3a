package io.shobu.bench.match.game;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.shobu.bench.match.Matches;
import io.shobu.bench.match.TimeControl;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class ClockTest {
  private static Clock clock(TimeControl limit, long margin) {
    return new Clock(Matches.engine("a", limit, margin, 2000));
  }

  @Test
  void theIncrementComesAfterTheTurn() throws ForfeitException {
    Clock clock = clock(TimeControl.clock("0.5+0.1"), 0);

    clock.charge(ofMillis(300));

    assertThat(clock.limits().clock()).contains(ofMillis(300));
    assertThatThrownBy(() -> clock.charge(ofMillis(300).plusNanos(1)))
        .hasMessageContaining("had 300 ms");
  }

  @Test
  void theMarginIsALoan() throws ForfeitException {
    Clock clock = clock(TimeControl.clock("0.1"), 50);

    clock.charge(ofMillis(140));

    assertThat(clock.limits().clock()).contains(Duration.ZERO);
    assertThatThrownBy(() -> clock.charge(ofMillis(20))).isInstanceOf(ForfeitException.class);
  }

  @Test
  void eachTurnHasItsMovetimeAfresh() throws ForfeitException {
    Clock clock = clock(TimeControl.moveTime(ofMillis(100)), 10);

    clock.charge(ofMillis(110));
    clock.charge(ofMillis(110));

    assertThat(clock.limits().time()).contains(ofMillis(100));
    assertThatThrownBy(() -> clock.charge(ofMillis(111))).isInstanceOf(ForfeitException.class);
  }

  @Test
  void aRepeatingClockIsRefilledAndKeepsWhatWasLeft() throws ForfeitException {
    Clock clock = clock(TimeControl.clock("2/1+0.01"), 0);

    clock.charge(ofMillis(300));
    assertThat(clock.limits().turnsToGo()).isEqualTo(1);
    assertThat(clock.limits().clock()).contains(ofMillis(710));

    clock.charge(ofMillis(700));
    assertThat(clock.limits().turnsToGo()).isEqualTo(2);
    assertThat(clock.limits().clock()).contains(ofMillis(1020));
  }
}
