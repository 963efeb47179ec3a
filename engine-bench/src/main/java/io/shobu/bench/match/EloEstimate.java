package io.shobu.bench.match;

import static io.shobu.bench.text.Numbers.signed;

/**
 * A rating or a lead, with its 95% interval.
 *
 * @param value always finite
 * @param lower negative infinity if the games set no bound below
 * @param upper infinity if the games set no bound above
 */
public record EloEstimate(double value, double lower, double upper) {
  /** {@return half the width of the interval} It is infinite if an end is open. */
  public double margin() {
    return (upper - lower) / 2;
  }

  /** {@return the interval as text, such as "-4.0, +28.6" or "at least +140.3"} */
  public String interval() {
    if (Double.isInfinite(lower)) {
      return Double.isInfinite(upper) ? "too few games" : "at most " + signed(upper);
    }
    return Double.isInfinite(upper)
        ? "at least " + signed(lower)
        : signed(lower) + ", " + signed(upper);
  }

  /** {@return text such as "+12.3 [-4.0, +28.6]"} */
  @Override
  public String toString() {
    return signed(value) + " [" + interval() + "]";
  }
}
