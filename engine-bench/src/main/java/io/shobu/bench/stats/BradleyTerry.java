package io.shobu.bench.stats;

import java.util.List;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;

/**
 * The Bradley-Terry model, in which a lead is the log odds of taking a point, fitted by Newton's
 * method. Strengths are in logits.
 */
final class BradleyTerry {
  /** Only differences are known, so a slight pull towards zero makes the equations solvable. */
  private static final double RIDGE = 1e-6;

  private static final int MAX_STEPS = 200;
  private static final double SETTLED = 1e-4;

  /**
   * The games between two players.
   *
   * @param points the first one's
   * @param headStart a part of the first one's lead that is already known
   */
  record Games(int first, int second, double count, double points, double headStart) {}

  private final List<Games> duels;
  private final RealVector strengths;
  private RealMatrix covariance;

  private BradleyTerry(int players, List<Games> duels, boolean reducesBias) {
    this.duels = duels;
    strengths = new ArrayRealVector(players);
    covariance = inverseCurvature();
    for (int i = 0; i < MAX_STEPS; i++) {
      RealVector step = covariance.operate(gradient(reducesBias));
      // A long step could overshoot to where the likelihood is flat.
      strengths.combineToSelf(1, 1 / Math.max(1, step.getLInfNorm()), step);
      covariance = inverseCurvature();
      if (step.getLInfNorm() < SETTLED) {
        break;
      }
    }
  }

  /** The likeliest strengths. Those of players whom games link average zero. */
  static BradleyTerry likeliest(int players, List<Games> duels) {
    return new BradleyTerry(players, duels, false);
  }

  /** Firth's fit, which is finite after a sweep, and does not spread a small sample too wide. */
  static BradleyTerry unbiased(int players, List<Games> duels) {
    return new BradleyTerry(players, duels, true);
  }

  double strength(int player) {
    return strengths.getEntry(player);
  }

  /** The first player's. */
  double expectedScore(Games games) {
    double lead = strength(games.first()) - strength(games.second()) + games.headStart();
    return 1 / (1 + Math.exp(-lead));
  }

  /** The variance of the points, if the games are independent and never drawn. */
  double variance(Games games) {
    double score = expectedScore(games);
    return games.count() * score * (1 - score);
  }

  /** The variance of a weighted sum of strengths. Linked players' weights must add up to zero. */
  double varianceOf(RealVector weights) {
    return Math.max(0, weights.dotProduct(covariance.operate(weights)));
  }

  /** How far the fit follows these games rather than all the others, from 0 to 1. */
  double leverage(Games games) {
    return variance(games)
        * (covariance.getEntry(games.first(), games.first())
            + covariance.getEntry(games.second(), games.second())
            - 2 * covariance.getEntry(games.first(), games.second()));
  }

  private RealVector gradient(boolean reducesBias) {
    RealVector gradient = strengths.mapMultiply(-RIDGE);
    for (Games games : duels) {
      double addedDraws = reducesBias ? leverage(games) : 0;
      double surplus =
          games.points() + addedDraws / 2 - (games.count() + addedDraws) * expectedScore(games);
      gradient.addToEntry(games.first(), surplus);
      gradient.addToEntry(games.second(), -surplus);
    }
    return gradient;
  }

  private RealMatrix inverseCurvature() {
    RealMatrix curvature =
        MatrixUtils.createRealIdentityMatrix(strengths.getDimension()).scalarMultiply(RIDGE);
    for (Games games : duels) {
      double weight = variance(games);
      curvature.addToEntry(games.first(), games.first(), weight);
      curvature.addToEntry(games.second(), games.second(), weight);
      curvature.addToEntry(games.first(), games.second(), -weight);
      curvature.addToEntry(games.second(), games.first(), -weight);
    }
    return new LUDecomposition(curvature).getSolver().getInverse();
  }
}
