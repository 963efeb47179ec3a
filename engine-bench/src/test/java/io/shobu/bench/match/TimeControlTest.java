package io.shobu.bench.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.math.BigDecimal;
import java.time.Duration;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TimeControlTest {
  @ParameterizedTest
  @CsvSource({
    "10+0.1, 10+0.1",
    ".5, 0.5+0",
    "40/60+0.5, 40/60+0.5",
    "1:00+1, 60+1",
    "40/1:30, 40/90+0",
    "' 2 / 0:01.250 + .01', 2/1.25+0.01"
  })
  void readsClocksAsFastchessDoes(String typed, String meant) {
    assertThat(TimeControl.clock(typed)).hasToString("tc " + meant);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "0/60", "40/", "1:", "1:2:3", "-1", "1+", "0:00+1", "1,5", "0.0001"})
  void refusesAnythingElse(String typed) {
    assertThatIllegalArgumentException().isThrownBy(() -> TimeControl.clock(typed));
  }

  @Property(seed = "1", tries = 200)
  void readsWhatItWrites(
      @ForAll @IntRange(max = 99) int turns,
      @ForAll @IntRange(min = 1, max = 9_999_999) int base,
      @ForAll @IntRange(max = 99_999) int increment) {
    String period = turns == 0 ? "" : turns + "/";
    TimeControl clock =
        TimeControl.clock(
            period + BigDecimal.valueOf(base, 3) + "+" + BigDecimal.valueOf(increment, 3));

    assertThat(clock.limits().clock()).contains(Duration.ofMillis(base));
    assertThat(clock.limits().increment()).hasMillis(increment);
    assertThat(clock.limits().turnsToGo()).isEqualTo(turns);
    assertThat(TimeControl.clock(clock.toString().substring("tc ".length()))).isEqualTo(clock);
  }
}
