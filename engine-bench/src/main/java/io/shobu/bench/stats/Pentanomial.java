package io.shobu.bench.stats;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.primitives.Doubles;
import com.google.common.primitives.Longs;
import io.shobu.bench.match.EloEstimate;
import java.io.Serializable;
import java.util.Arrays;
import org.apache.commons.math3.special.Erf;

/**
 * How many pairs of games one player ended with 0, ½, 1, 1½ and 2 points. The two games of a pair
 * share an opening, so the pair is the independent sample, not the game.
 *
 * @param even pairs with a win and a loss, or two draws
 */
public record Pentanomial(long lossLoss, long lossDraw, long even, long winDraw, long winWin)
    implements Serializable {
  /** The tally of no games. */
  public static final Pentanomial EMPTY = new Pentanomial(0, 0, 0, 0, 0);

  /** The half points at stake in a pair. */
  public static final int MAX_HALF_POINTS = 4;

  private static final EloEstimate UNKNOWN =
      new EloEstimate(0, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);

  private static final double TAIL = 0.025;
  static final double DEVIATIONS_TO_TAIL = 1.959963984540054;

  /** Refuses a negative count. */
  public Pentanomial {
    checkArgument((lossLoss | lossDraw | even | winDraw | winWin) >= 0, "a count is negative");
  }

  /** {@return this tally with one more pair, in which the player took 0 to 4 half points} */
  public Pentanomial plus(int halfPoints) {
    checkArgument(
        halfPoints >= 0 && halfPoints <= MAX_HALF_POINTS,
        "a pair gives 0 to 4 half points, not %s",
        halfPoints);
    long[] counts = counts();
    counts[halfPoints]++;
    return new Pentanomial(counts[0], counts[1], counts[2], counts[3], counts[4]);
  }

  /** {@return the pairs of both tallies together} */
  public Pentanomial plus(Pentanomial other) {
    return new Pentanomial(
        lossLoss + other.lossLoss,
        lossDraw + other.lossDraw,
        even + other.even,
        winDraw + other.winDraw,
        winWin + other.winWin);
  }

  /** {@return the same pairs as the opponent saw them} */
  public Pentanomial reversed() {
    return new Pentanomial(winWin, winDraw, even, lossDraw, lossLoss);
  }

  /** {@return the five counts, indexed by half points} */
  public long[] counts() {
    return new long[] {lossLoss, lossDraw, even, winDraw, winWin};
  }

  /** {@return the number of pairs} */
  public long pairs() {
    return lossLoss + lossDraw + even + winDraw + winWin;
  }

  /** {@return the player's share of the points, or one half if there are no pairs} */
  public double score() {
    long halfPoints = lossDraw + 2 * even + 3 * winDraw + 4 * winWin;
    return pairs() == 0 ? 0.5 : (double) halfPoints / (MAX_HALF_POINTS * pairs());
  }

  /** {@return the lead in logistic Elo} A clean sweep is valued as if one game had been drawn. */
  public EloEstimate elo() {
    if (pairs() == 0) {
      return UNKNOWN;
    }
    double value = EloScale.ofScore(finiteScore());
    return new EloEstimate(
        value, EloScale.ofScore(lowestScore()), -EloScale.ofScore(reversed().lowestScore()));
  }

  /** {@return the lead in normalized Elo, which measures it against the spread of the results} */
  public EloEstimate normalizedElo() {
    if (pairs() == 0) {
      return UNKNOWN;
    }
    // Pairs that are all alike have no spread; use that of one more pair, half a point apart.
    double deviation = allAlike() ? Math.sqrt((double) pairs()) / (pairs() + 1) / 4 : deviation();
    double scale = EloScale.NORMALIZED_PER_DEVIATION / deviation;
    double value = (score() - 0.5) * scale;
    return new EloEstimate(value, lowestLead() * scale, -reversed().lowestLead() * scale);
  }

  /** {@return the likelihood of superiority: the chance, from 0 to 1, of being the stronger} */
  public double los() {
    double lead = score() - 0.5;
    // The two one-sided tests that the interval inverts, so that it and this always agree.
    double byRareLosses = Math.pow(0.5 / (0.5 + Math.abs(lead)), (double) pairs());
    double bySpread =
        allAlike() ? 0 : Erf.erfc(Math.abs(lead) / standardError() / Math.sqrt(2)) / 2;
    return 0.5 + Math.signum(lead) * Math.max(0, 0.5 - Math.max(byRareLosses, bySpread));
  }

  /** {@return the counts from two losses to two wins, such as "[3, 0, 9, 1, 5]"} */
  @Override
  public String toString() {
    return Arrays.toString(counts());
  }

  static double scoreOf(int halfPoints) {
    return (double) halfPoints / MAX_HALF_POINTS;
  }

  /** The score of at least one pair, with a clean sweep valued as if one game had been drawn. */
  private double finiteScore() {
    double oneDraw = 1.0 / (MAX_HALF_POINTS * pairs());
    return Doubles.constrainToRange(score(), oneDraw, 1 - oneDraw);
  }

  private double lowestLead() {
    return lowestScore() <= 0 ? Double.NEGATIVE_INFINITY : lowestScore() - 0.5;
  }

  /**
   * The normal approximation is too sure of a few pairs, or of pairs that are much alike. So also
   * ask how common a lost pair could be and still not show in the sample.
   */
  private double lowestScore() {
    return Math.min(
        score() - DEVIATIONS_TO_TAIL * standardError(), score() * Math.pow(TAIL, 1.0 / pairs()));
  }

  private boolean allAlike() {
    return Longs.max(counts()) == pairs();
  }

  private double standardError() {
    return deviation() / Math.sqrt((double) pairs());
  }

  double deviation() {
    long[] counts = counts();
    double squares = 0;
    for (int halfPoints = 0; halfPoints < counts.length; halfPoints++) {
      double distance = scoreOf(halfPoints) - score();
      squares += counts[halfPoints] * distance * distance;
    }
    return Math.sqrt(squares / pairs());
  }
}
