package io.shobu.bench.stats;

import com.google.common.primitives.Doubles;
import org.apache.commons.math3.analysis.solvers.BrentSolver;

/**
 * The log-likelihood of a tally under the distribution that explains it best among all that meet a
 * hypothesis. This is the generalized SPRT that Michel Van den Bergh worked out for Fishtest.
 */
final class Likelihood {
  private static final int RESULTS = Pentanomial.MAX_HALF_POINTS + 1;

  /** Stands for a count of zero, so that a hypothesis may give weight to a result not yet seen. */
  private static final double UNSEEN = 1e-3;

  private static final int MAX_REFINEMENTS = 200;
  private static final double SETTLED = 1e-7;
  private static final int MAX_EVALUATIONS = 1000;
  private static final double ACCURACY = 1e-13;

  private final double[] counts = new double[RESULTS];
  private final double total;

  Likelihood(Pentanomial tally) {
    long[] seen = tally.counts();
    double sum = 0;
    for (int i = 0; i < RESULTS; i++) {
      counts[i] = seen[i] == 0 ? UNSEEN : (double) seen[i];
      sum += counts[i];
    }
    total = sum;
  }

  /** Under the hypothesis that this is the expected score. */
  double atScore(double score) {
    double[] excess = new double[RESULTS];
    for (int i = 0; i < RESULTS; i++) {
      excess[i] = Pentanomial.scoreOf(i) - score;
    }
    return logLikelihood(likeliestWithZeroMean(excess));
  }

  /**
   * Under the hypothesis that the expected score is this many standard deviations above one half.
   * That constraint is not linear, so it is replaced by its tangent until the answer settles.
   */
  double atLead(double lead) {
    // Begin with the mix of double wins and double losses that meets the hypothesis. From there
    // every tangent can be met, however large the lead.
    double deviation = 0.5 / Math.hypot(1, lead);
    double mean = 0.5 + lead * deviation;
    double[] chances = likeliestWithZeroMean(tangent(lead, mean, deviation));
    for (int round = 0; round < MAX_REFINEMENTS; round++) {
      double nextMean = mean(chances);
      double nextDeviation = deviation(chances, nextMean);
      if (Math.abs(nextMean - mean) + Math.abs(nextDeviation - deviation) < SETTLED) {
        break;
      }
      mean = nextMean;
      deviation = nextDeviation;
      chances = likeliestWithZeroMean(tangent(lead, mean, deviation));
    }
    return logLikelihood(chances);
  }

  private static double[] tangent(double lead, double mean, double deviation) {
    double[] excess = new double[RESULTS];
    for (int i = 0; i < RESULTS; i++) {
      double distance = (Pentanomial.scoreOf(i) - mean) / deviation;
      excess[i] = Pentanomial.scoreOf(i) - 0.5 - lead * deviation * (1 + distance * distance) / 2;
    }
    return excess;
  }

  /** The chances under which the values average zero, by a Lagrange multiplier. */
  private double[] likeliestWithZeroMean(double[] values) {
    // No chance is above 1, which keeps the multiplier this far from its poles.
    double reach = 1 - Doubles.min(counts) / total / 2;
    double multiplier =
        new BrentSolver(ACCURACY)
            .solve(
                MAX_EVALUATIONS,
                guess -> weightedSum(values, guess),
                -reach / Doubles.max(values),
                -reach / Doubles.min(values),
                0);
    double[] chances = new double[RESULTS];
    for (int i = 0; i < RESULTS; i++) {
      chances[i] = chance(i, values[i], multiplier);
    }
    return chances;
  }

  private double weightedSum(double[] values, double multiplier) {
    double sum = 0;
    for (int i = 0; i < RESULTS; i++) {
      sum += values[i] * chance(i, values[i], multiplier);
    }
    return sum;
  }

  private double chance(int result, double value, double multiplier) {
    return counts[result] / (total * (1 + multiplier * value));
  }

  private double logLikelihood(double[] chances) {
    double sum = 0;
    for (int i = 0; i < RESULTS; i++) {
      sum += counts[i] * Math.log(chances[i]);
    }
    return sum;
  }

  private static double mean(double[] chances) {
    double mean = 0;
    for (int i = 0; i < RESULTS; i++) {
      mean += chances[i] * Pentanomial.scoreOf(i);
    }
    return mean;
  }

  private static double deviation(double[] chances, double mean) {
    double variance = 0;
    for (int i = 0; i < RESULTS; i++) {
      double distance = Pentanomial.scoreOf(i) - mean;
      variance += chances[i] * distance * distance;
    }
    return Math.sqrt(variance);
  }
}
