package io.shobu.bench.stats;

import io.shobu.bench.match.EloEstimate;
import io.shobu.bench.stats.BradleyTerry.Games;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.RealVector;

/**
 * The ratings that best explain all of a tournament's pairs at once.
 *
 * <p>Within a {@linkplain RatingGroups group} they are the maximum-likelihood fit of the real
 * scores. The intervals come from the curvature of the likelihood. That assumes independent games
 * with no draws, so it is scaled by how much the pairs really vary, as in quasi-likelihood. Few
 * games spread that fit too wide, so an interval also takes in the one around Firth's bias-reduced
 * fit.
 *
 * <p>An engine or a group that won or lost everything stays outside that fit, as in Ordo. It is
 * placed as if one game had been drawn, and its interval is open at one end.
 */
public final class Ratings {
  private static final double ELO_PER_LOGIT = 400 / Math.log(10);

  /** Four pairs of independent games between equals vary this much. It steadies a small sample. */
  private static final double PRIOR_VARIANCE = 2;

  private static final double ONE_DRAW = 0.5;

  /** An interval that is open at one end spends all of its 5% at the other. */
  private static final double DEVIATIONS_TO_ONE_TAIL = 1.6448536269514722;

  /** The pairs of the first engine against the second, by their indexes. */
  public record Result(int first, int second, Pentanomial pairs) {
    private Games games() {
      return new Games(first, second, 2.0 * pairs.pairs(), 2 * pairs.pairs() * pairs.score(), 0);
    }
  }

  private final int engines;
  private final RatingGroups groups;
  private final List<Integer> fitted;
  private final BradleyTerry withinGroups;
  private final BradleyTerry betweenGroups;
  private final BradleyTerry unbiased;
  private final double dispersion;

  /** Fits the results of so many engines. */
  public Ratings(int engines, List<Result> results) {
    List<Result> played = results.stream().filter(result -> result.pairs().pairs() > 0).toList();
    this.engines = engines;
    groups = new RatingGroups(engines, played);
    fitted = groups.withoutPerfectScores();
    List<Result> inGroups =
        played.stream().filter(each -> groups.together(each.first(), each.second())).toList();
    withinGroups = BradleyTerry.likeliest(engines, inGroups.stream().map(Result::games).toList());
    betweenGroups = BradleyTerry.likeliest(engines, gamesBetweenGroups(played));
    unbiased = BradleyTerry.unbiased(engines, played.stream().map(Result::games).toList());
    dispersion = dispersion(inGroups);
  }

  /** An engine's lead over the average of those that neither won nor lost everything. */
  public EloEstimate overAverage(int engine) {
    return lead(engine, fitted);
  }

  /** An engine's lead over another. */
  public EloEstimate over(int engine, int anchor) {
    return lead(engine, List.of(anchor));
  }

  private EloEstimate lead(int engine, List<Integer> baseline) {
    RealVector weights = new ArrayRealVector(engines);
    baseline.forEach(other -> weights.setEntry(other, -1.0 / baseline.size()));
    weights.addToEntry(engine, 1);
    double value = 0;
    double unbiasedValue = 0;
    for (int each = 0; each < engines; each++) {
      value += weights.getEntry(each) * strength(each);
      unbiasedValue += weights.getEntry(each) * unbiased.strength(each);
    }
    boolean hasLower = baseline.stream().allMatch(other -> groups.reaches(engine, other));
    boolean hasUpper = baseline.stream().allMatch(other -> groups.reaches(other, engine));
    double deviations =
        hasLower && hasUpper ? Pentanomial.DEVIATIONS_TO_TAIL : DEVIATIONS_TO_ONE_TAIL;
    double margin = deviations * Math.sqrt(dispersion * unbiased.varianceOf(weights));
    double lower = hasLower ? Math.min(value, unbiasedValue) - margin : Double.NEGATIVE_INFINITY;
    double upper = hasUpper ? Math.max(value, unbiasedValue) + margin : Double.POSITIVE_INFINITY;
    return new EloEstimate(ELO_PER_LOGIT * value, ELO_PER_LOGIT * lower, ELO_PER_LOGIT * upper);
  }

  private double strength(int engine) {
    return withinGroups.strength(engine) + betweenGroups.strength(groups.groupOf(engine));
  }

  /** Each group moves as a whole, as if it had drawn one game with each group next to it. */
  private List<Games> gamesBetweenGroups(List<Result> results) {
    List<Games> between = new ArrayList<>();
    Set<Set<Integer>> drawn = new HashSet<>();
    for (Result result : results) {
      int first = groups.groupOf(result.first());
      int second = groups.groupOf(result.second());
      if (first != second) {
        double points = result.games().points();
        if (!groups.areApart(first, second) && drawn.add(Set.of(first, second))) {
          points += points == 0 ? ONE_DRAW : -ONE_DRAW;
        }
        double headStart =
            withinGroups.strength(result.first()) - withinGroups.strength(result.second());
        between.add(new Games(first, second, result.games().count(), points, headStart));
      }
    }
    return between;
  }

  /** How much the pairs vary around the fit, against how much pairs of independent games would. */
  private double dispersion(List<Result> results) {
    double seen = PRIOR_VARIANCE;
    double assumed = PRIOR_VARIANCE;
    for (Result result : results) {
      Pentanomial pairs = result.pairs();
      double miss = pairs.score() - withinGroups.expectedScore(result.games());
      seen += 4 * pairs.pairs() * (Math.pow(pairs.deviation(), 2) + miss * miss);
      // The fit leans towards each result by its leverage, which hides that much of the spread.
      double leverage = withinGroups.leverage(result.games());
      assumed += withinGroups.variance(result.games()) * (1 - leverage / pairs.pairs());
    }
    return seen / assumed;
  }
}
