package io.shobu.bench.stats;

import java.util.List;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.DecompositionSolver;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;

/**
 * The ratings that best explain all of a tournament's pairs at once: the Bradley-Terry model,
 * fitted by Newton's method.
 *
 * <p>The intervals come from the curvature of the likelihood. That assumes independent games with
 * no draws, so it is scaled by how much the pairs really vary, as in quasi-likelihood.
 */
public final class Ratings {
  private static final double ELO_PER_LOGIT = 400 / Math.log(10);

  /** Only differences are known, so a slight pull towards zero makes the equations solvable. */
  private static final double RIDGE = 1e-6;

  /** An error this large, in logits, comes from the ridge: no games link the two engines. */
  private static final double UNLINKED = 10;

  /** One pair of independent games between equals varies this much. It steadies a small sample. */
  private static final double PRIOR_VARIANCE = 0.125;

  private static final int MAX_STEPS = 100;
  private static final double SETTLED = 1e-9;

  /** The pairs of the first engine against the second, by their indexes. */
  public record Result(int first, int second, Pentanomial pairs) {}

  private final List<Result> results;
  private final int engines;
  private final RealVector logits;
  private final RealMatrix covariance;

  /** Fits the results of so many engines. */
  public Ratings(int engines, List<Result> results) {
    this.engines = engines;
    this.results = results.stream().filter(result -> result.pairs().pairs() > 0).toList();
    logits = new ArrayRealVector(engines);
    for (int i = 0; i < MAX_STEPS; i++) {
      RealVector step = solver().solve(gradient());
      // A long step could overshoot to where the likelihood is flat.
      logits.combineToSelf(1, 1 / Math.max(1, step.getLInfNorm()), step);
      if (step.getLInfNorm() < SETTLED) {
        break;
      }
    }
    covariance = solver().getInverse().scalarMultiply(dispersion());
  }

  /** An engine's lead over the average of all. */
  public Elo overAverage(int engine) {
    return lead(engine, new ArrayRealVector(engines, -1.0 / engines));
  }

  /** An engine's lead over another. */
  public Elo over(int engine, int anchor) {
    RealVector baseline = new ArrayRealVector(engines);
    baseline.setEntry(anchor, -1);
    return lead(engine, baseline);
  }

  private Elo lead(int engine, RealVector contrast) {
    contrast.addToEntry(engine, 1);
    double value = ELO_PER_LOGIT * contrast.dotProduct(logits);
    double error = Math.sqrt(Math.max(0, contrast.dotProduct(covariance.operate(contrast))));
    double margin =
        error > UNLINKED
            ? Double.POSITIVE_INFINITY
            : Pentanomial.DEVIATIONS_TO_TAIL * ELO_PER_LOGIT * error;
    return new Elo(value, value - margin, value + margin);
  }

  private RealVector gradient() {
    RealVector gradient = logits.mapMultiply(-RIDGE);
    for (Result result : results) {
      double surplus =
          2.0 * result.pairs().pairs() * (result.pairs().finiteScore() - expected(result));
      gradient.addToEntry(result.first(), surplus);
      gradient.addToEntry(result.second(), -surplus);
    }
    return gradient;
  }

  private DecompositionSolver solver() {
    RealMatrix curvature = MatrixUtils.createRealIdentityMatrix(engines).scalarMultiply(RIDGE);
    for (Result result : results) {
      double weight = 2.0 * result.pairs().pairs() * gameVariance(result);
      curvature.addToEntry(result.first(), result.first(), weight);
      curvature.addToEntry(result.second(), result.second(), weight);
      curvature.addToEntry(result.first(), result.second(), -weight);
      curvature.addToEntry(result.second(), result.first(), -weight);
    }
    return new LUDecomposition(curvature).getSolver();
  }

  /** How much the pairs vary around the fit, against how much pairs of independent games would. */
  private double dispersion() {
    double seen = PRIOR_VARIANCE;
    double assumed = PRIOR_VARIANCE;
    for (Result result : results) {
      Pentanomial pairs = result.pairs();
      seen +=
          pairs.pairs()
              * (Math.pow(pairs.deviation(), 2) + Math.pow(pairs.score() - expected(result), 2));
      assumed += pairs.pairs() * gameVariance(result) / 2;
    }
    return seen / assumed;
  }

  private double gameVariance(Result result) {
    return expected(result) * (1 - expected(result));
  }

  private double expected(Result result) {
    return Elo.toScore(
        ELO_PER_LOGIT * (logits.getEntry(result.first()) - logits.getEntry(result.second())));
  }
}
