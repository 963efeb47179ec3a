package io.shobu.bench.stats;

import java.util.Locale;

/**
 * A difference in strength with its 95% interval. The value is always finite. An end of the
 * interval is infinite when the games put no bound on that side, as after nothing but wins.
 */
public record Elo(double value, double lower, double upper) {
  static final Elo UNKNOWN = new Elo(0, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);

  /** Normalized Elo for a lead of one standard deviation of a pair's score. */
  public static final double NORMALIZED_PER_DEVIATION = 800 / Math.log(10) / Math.sqrt(2);

  /** {@return half the width of the interval} */
  public double margin() {
    return (upper - lower) / 2;
  }

  /** {@return this, on a scale whose zero is so much lower} */
  public Elo plus(double offset) {
    return new Elo(value + offset, lower + offset, upper + offset);
  }

  /** {@return text such as "+12.3 [-4.0, +28.6]" or "+636.4 [at least +140.3]"} */
  @Override
  public String toString() {
    return signed(value) + " [" + interval() + "]";
  }

  /** {@return the interval alone, in words where an end is missing} */
  public String interval() {
    if (Double.isInfinite(lower)) {
      return Double.isInfinite(upper) ? "too few games" : "at most " + signed(upper);
    }
    return Double.isInfinite(upper)
        ? "at least " + signed(lower)
        : signed(lower) + ", " + signed(upper);
  }

  /** {@return a number of Elo to one decimal, with its sign} */
  public static String signed(double elo) {
    return String.format(Locale.ROOT, "%+.1f", Math.round(elo * 10) / 10.0);
  }

  static double ofScore(double score) {
    if (score <= 0 || score >= 1) {
      return score <= 0 ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
    }
    return 400 * Math.log10(score / (1 - score));
  }

  static double toScore(double elo) {
    return 1 / (1 + Math.pow(10, -elo / 400));
  }
}
