package io.shobu.bench.stats;

/** How Elo relates to a score. */
public final class EloScale {
  /** Normalized Elo for a lead of one standard deviation of a pair's score. */
  public static final double NORMALIZED_PER_DEVIATION = 800 / Math.log(10) / Math.sqrt(2);

  private EloScale() {}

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
