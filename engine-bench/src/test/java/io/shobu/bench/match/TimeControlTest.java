package io.shobu.bench.match;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.shobu.search.Limits;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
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
    "0+1, 0+1",
    "10s+0.1s, 10+0.1",
    "inf/1:30s, 90+0",
    "40/1:30, 40/90+0",
    "' 2 / 0:01.250 + .01', 2/1.25+0.01"
  })
  void readsClocksAsFastchessDoes(String typed, String meant) {
    assertThat(TimeControl.clock(typed)).hasToString("tc " + meant);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "", "0/60", "40/", "1:", "1:2:3", "-1", "1+", "0:00", "0+0", "40/0+1", "10ms", "1,5",
        "0.0001"
      })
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

  @Test
  void aClockOfOnlyAnIncrementStartsWithOne() {
    assertThat(TimeControl.clock("0+1").limits())
        .isEqualTo(Limits.clock(ofSeconds(1), ofSeconds(1)));
  }

  @Test
  void limitsOfDifferentKindsCombine() {
    TimeControl clock = TimeControl.clock("40/60+1");
    TimeControl all = TimeControl.depth(5).and(clock).and(TimeControl.nodes(9));

    assertThat(all).hasToString("tc 40/60+1, nodes 9, depth 5");
    assertThat(all.limits()).isEqualTo(clock.limits().withDepth(5).withNodes(9));
    assertThat(TimeControl.clock("inf").and(TimeControl.depth(5))).isEqualTo(TimeControl.depth(5));
    for (TimeControl again :
        List.of(TimeControl.moveTime(ofSeconds(1)), TimeControl.nodes(1), TimeControl.depth(1))) {
      assertThatIllegalArgumentException().isThrownBy(() -> all.and(again));
    }
  }
}
