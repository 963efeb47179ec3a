package io.shobu.bench.tune;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import io.shobu.internal.search.params.Parameter;
import io.shobu.internal.search.params.Parameters;
import java.util.Collection;
import java.util.EnumMap;
import java.util.Map;
import java.util.Random;

/**
 * Simultaneous-perturbation stochastic approximation. Each trial shifts every parameter at once, up
 * or down at random, plays the shifted values against their mirror image, and moves towards the
 * winner. It does no I/O.
 */
public final class Spsa {
  /** The last trial's shift, as a share of a parameter's range. */
  private static final double FINAL_SHIFT = 0.08;

  /** The last trial's move for each half point won, as a share of its shift. */
  private static final double FINAL_GAIN = 0.004;

  // Spall's exponents, and his share of the trials for which the gain is held back.
  private static final double GAIN_DECAY = 0.602;
  private static final double SHIFT_DECAY = 0.101;
  private static final double STABILITY = 0.1;

  /** Two settings to play against each other, and how far the first lies above the estimate. */
  public record Trial(
      long index, Parameters up, Parameters down, ImmutableMap<Parameter, Double> shifts) {}

  private final long trials;
  private final Map<Parameter, Double> estimates = new EnumMap<>(Parameter.class);

  public Spsa(Collection<Parameter> tuned, long trials) {
    this.trials = trials;
    tuned.forEach(parameter -> estimates.put(parameter, (double) parameter.defaultValue()));
  }

  public Trial trial(long index, Random random) {
    double size = FINAL_SHIFT * Math.pow(trials / (index + 1.0), SHIFT_DECAY);
    ImmutableMap.Builder<Parameter, Double> shifts = ImmutableMap.builder();
    Parameters up = Parameters.DEFAULT;
    Parameters down = Parameters.DEFAULT;
    for (Map.Entry<Parameter, Double> estimate : estimates.entrySet()) {
      Parameter parameter = estimate.getKey();
      double shift = Math.max(0.5, size * (parameter.max() - parameter.min()));
      shift *= random.nextBoolean() ? 1 : -1;
      shifts.put(parameter, shift);
      // Rounding at random keeps the mean of the whole numbers at the estimate.
      double value = estimate.getValue() + random.nextDouble();
      up = up.with(parameter, (int) Math.floor(clamp(parameter, value + shift)));
      down = down.with(parameter, (int) Math.floor(clamp(parameter, value - shift)));
    }
    return new Trial(index, up, down, shifts.buildOrThrow());
  }

  /** Learns from a pair of games in which {@code up} led by this many half points, −2 to 2. */
  public void learn(Trial trial, int lead) {
    double lateness = (1 + STABILITY) * trials / (STABILITY * trials + trial.index() + 1);
    double gain = FINAL_GAIN * Math.pow(lateness, GAIN_DECAY);
    trial
        .shifts()
        .forEach(
            (parameter, shift) ->
                estimates.merge(
                    parameter, gain * lead * shift, (old, move) -> clamp(parameter, old + move)));
  }

  public ImmutableMap<Parameter, Integer> values() {
    return ImmutableMap.copyOf(Maps.transformValues(estimates, value -> (int) Math.round(value)));
  }

  private static double clamp(Parameter parameter, double value) {
    return Math.max(parameter.min(), Math.min(parameter.max(), value));
  }
}
