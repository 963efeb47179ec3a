package io.shobu.bench.tune;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.shobu.internal.search.params.Parameter;
import io.shobu.internal.search.params.Parameters;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpsaTest {
  private static final int TRIALS = 20_000;
  private static final List<Parameter> TUNED =
      Arrays.stream(Parameter.values())
          .filter(parameter -> range(parameter) >= 100)
          .limit(3)
          .toList();

  @Test
  void climbsANoisyHill() {
    Random random = new Random(1);
    Spsa spsa = new Spsa(TUNED, TRIALS);
    for (int i = 0; i < TRIALS; i++) {
      Spsa.Trial trial = spsa.trial(i, random);
      double lead = 3 * (height(trial.up()) - height(trial.down())) + random.nextGaussian();
      spsa.learn(trial, (int) Math.max(-2, Math.min(2, Math.round(lead))));
    }

    assertThat(spsa.values())
        .hasSize(3)
        .allSatisfy(
            (parameter, value) ->
                assertThat((double) value)
                    .isCloseTo(peak(parameter), within(0.08 * range(parameter))));
  }

  @ParameterizedTest
  @ValueSource(ints = {-2, 2})
  void stopsAtTheEndOfARange(int pull) {
    Random random = new Random(2);
    for (Parameter parameter : Parameter.values()) {
      Spsa spsa = new Spsa(List.of(parameter), 2000);
      for (int i = 0; i < 2000; i++) {
        Spsa.Trial trial = spsa.trial(i, random);
        spsa.learn(
            trial, pull * Integer.signum(trial.up().get(parameter) - trial.down().get(parameter)));
      }

      assertThat(spsa.values())
          .containsEntry(parameter, pull < 0 ? parameter.min() : parameter.max());
    }
  }

  private static double height(Parameters values) {
    return -TUNED.stream()
        .mapToDouble(
            parameter -> Math.pow((values.get(parameter) - peak(parameter)) / range(parameter), 2))
        .sum();
  }

  /** Well away from the default, on the side with more room. */
  private static double peak(Parameter parameter) {
    boolean low = 2 * parameter.defaultValue() < parameter.min() + parameter.max();
    return parameter.defaultValue() + (low ? 0.35 : -0.35) * range(parameter);
  }

  private static int range(Parameter parameter) {
    return parameter.max() - parameter.min();
  }
}
