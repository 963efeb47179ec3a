package io.shobu.bench.stats;

import static io.shobu.BadInputException.checkInput;

import com.google.common.base.Splitter;
import com.google.common.primitives.Doubles;
import io.shobu.bench.match.TournamentBuilder.SprtModel;
import io.shobu.bench.match.TournamentResult.Verdict;
import io.shobu.text.Text;
import java.io.Serializable;
import java.util.List;
import java.util.Objects;

/**
 * A sequential probability ratio test of H0, "the lead is {@code elo0}", against H1, "the lead is
 * {@code elo1}". Ask for a {@link #verdict} after each pair, and stop at the first that decides.
 *
 * @param alpha the chance of accepting H1 when H0 holds
 * @param beta the chance of accepting H0 when H1 holds
 */
public record Sprt(double elo0, double elo1, double alpha, double beta, SprtModel model)
    implements Serializable {
  /** The usual chance of each kind of error. */
  public static final double USUAL_ERROR_RATE = 0.05;

  private static final int MAX_ELO = 1000;

  /** Refuses hypotheses and error rates that make no test. */
  public Sprt {
    checkInput(
        Math.abs(elo0) <= MAX_ELO && Math.abs(elo1) <= MAX_ELO,
        "the SPRT's bounds must be between -%s and %s Elo",
        MAX_ELO,
        MAX_ELO);
    checkInput(elo0 < elo1, "the SPRT's ELO0 (%s) must be below its ELO1 (%s)", elo0, elo1);
    checkInput(
        alpha > 0 && alpha < 0.5 && beta > 0 && beta < 0.5,
        "the SPRT's alpha and beta must be above 0 and below 0.5");
  }

  /** {@return a test in normalized Elo with the usual error rates} */
  public static Sprt of(double elo0, double elo1) {
    return new Sprt(elo0, elo1, USUAL_ERROR_RATE, USUAL_ERROR_RATE, SprtModel.NORMALIZED);
  }

  /** {@return the same as {@link #of}, from text such as "0,10"} */
  public static Sprt parse(String bounds) {
    List<Double> elo = twoNumbers("--sprt", bounds, "0,10");
    return of(elo.get(0), elo.get(1));
  }

  /** {@return this test with alpha and beta from text such as "0.05,0.1"} */
  public Sprt withErrors(String errors) {
    List<Double> rates = twoNumbers("--sprt-errors", errors, "0.05,0.1");
    return new Sprt(elo0, elo1, rates.get(0), rates.get(1), model);
  }

  /** {@return this test with its bounds in another unit} */
  public Sprt with(SprtModel unit) {
    return new Sprt(elo0, elo1, alpha, beta, unit);
  }

  /** {@return the log-likelihood ratio at which H0 is accepted} */
  public double lowerBound() {
    return Math.log(beta / (1 - alpha));
  }

  /** {@return the log-likelihood ratio at which H1 is accepted} */
  public double upperBound() {
    return Math.log((1 - beta) / alpha);
  }

  /** {@return the log-likelihood ratio of H1 to H0} It is always finite. */
  public double llr(Pentanomial tally) {
    if (tally.pairs() == 0) {
      return 0;
    }
    Likelihood likelihood = new Likelihood(tally);
    return switch (model) {
      case LOGISTIC ->
          likelihood.atScore(EloScale.toScore(elo1)) - likelihood.atScore(EloScale.toScore(elo0));
      case NORMALIZED ->
          likelihood.atLead(elo1 / EloScale.NORMALIZED_PER_DEVIATION)
              - likelihood.atLead(elo0 / EloScale.NORMALIZED_PER_DEVIATION);
    };
  }

  /** {@return whether these pairs end the test, and how} */
  public Verdict verdict(Pentanomial tally) {
    double llr = llr(tally);
    if (llr >= upperBound()) {
      return Verdict.H1;
    }
    return llr <= lowerBound() ? Verdict.H0 : Verdict.UNDECIDED;
  }

  private static List<Double> twoNumbers(String option, String text, String example) {
    List<String> parts = Splitter.on(',').trimResults().splitToList(text);
    List<Double> numbers = parts.stream().map(Doubles::tryParse).filter(Objects::nonNull).toList();
    checkInput(
        parts.size() == 2 && numbers.size() == 2,
        "%s takes two numbers, like %s, not %s",
        option,
        example,
        Text.quote(text));
    return numbers;
  }
}
