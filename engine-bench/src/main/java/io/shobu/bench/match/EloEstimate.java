package io.shobu.bench.match;

import io.shobu.bench.stats.Elo;

/**
 * A rating or a lead, with its 95% interval.
 *
 * @param value always finite
 * @param lower negative infinity if the games set no bound below
 * @param upper infinity if the games set no bound above
 */
public record EloEstimate(double value, double lower, double upper) {
  static EloEstimate of(Elo elo) {
    return new EloEstimate(elo.value(), elo.lower(), elo.upper());
  }

  /** {@return text such as "+12.3 [-4.0, +28.6]"} */
  @Override
  public String toString() {
    return new Elo(value, lower, upper).toString();
  }
}
