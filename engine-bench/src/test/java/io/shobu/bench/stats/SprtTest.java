package io.shobu.bench.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import io.shobu.bench.match.EloEstimate;
import io.shobu.bench.match.TournamentBuilder.SprtModel;
import io.shobu.bench.match.TournamentResult.Verdict;
import java.util.Random;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SprtTest {
  private static final int SIMULATED_TESTS = 1000;

  @Provide
  Arbitrary<Pentanomial> tallies() {
    return PentanomialTest.anyTally();
  }

  @ParameterizedTest
  @CsvSource({
    "365, 16618, 36229, 16974, 390,  NORMALIZED, 0,     2,    2.25,   UNDECIDED",
    "127, 4883,  10712, 5150,  104,  NORMALIZED, -1.75, 0.25, 3.01,   H1",
    "0,   0,     0,     0,     5550, NORMALIZED, 0,     5,    111.82, H1",
    "223, 9863,  21279, 10037, 246,  LOGISTIC,   0.5,   2.5,  -3.07,  H0"
  })
  void agreesWithFastchess(
      long ll,
      long ld,
      long even,
      long wd,
      long ww,
      SprtModel model,
      double elo0,
      double elo1,
      double llr,
      Verdict verdict) {
    Sprt sprt = new Sprt(elo0, elo1, 0.05, 0.05, model);
    Pentanomial tally = new Pentanomial(ll, ld, even, wd, ww);

    // Its own tests allow 1%. For the clean sweep, the exact ratio is 111.80.
    assertThat(sprt.llr(tally)).isCloseTo(llr, within(Math.max(0.005, llr / 4000)));
    assertThat(sprt.verdict(tally)).isEqualTo(verdict);
    assertThat(sprt.upperBound()).isCloseTo(2.94, within(0.005));
    assertThat(sprt.lowerBound()).isCloseTo(-2.94, within(0.005));
  }

  /** Three standard errors of 1,000 tests are 2.1 points at 5%, and 2.8 at 10%. */
  @ParameterizedTest
  @EnumSource(SprtModel.class)
  void errsAsOftenAsItSays(SprtModel model) {
    Pentanomial level = new Pentanomial(200, 30, 540, 30, 200);
    Pentanomial ahead = new Pentanomial(130, 25, 530, 35, 280);
    EloEstimate lead = model == SprtModel.LOGISTIC ? ahead.elo() : ahead.normalizedElo();
    Sprt sprt = new Sprt(0, lead.value(), 0.05, 0.10, model);

    assertThat(shareEndingIn(Verdict.H1, sprt, level)).isCloseTo(0.05, within(0.021));
    assertThat(shareEndingIn(Verdict.H0, sprt, ahead)).isCloseTo(0.10, within(0.028));
  }

  @ParameterizedTest
  @EnumSource(SprtModel.class)
  void endsWhenEveryPairIsLevel(SprtModel model) {
    Sprt sprt = new Sprt(0, 20, 0.05, 0.05, model);

    assertThat(sprt.verdict(new Pentanomial(0, 0, 5, 0, 0))).isEqualTo(Verdict.UNDECIDED);
    assertThat(sprt.verdict(new Pentanomial(0, 0, 2000, 0, 0))).isEqualTo(Verdict.H0);
  }

  @Test
  void refusesATestThatCannotDecide() {
    assertThatIllegalArgumentException().isThrownBy(() -> Sprt.of(5, 5)).withMessageContaining("5");
    assertThatIllegalArgumentException().isThrownBy(() -> Sprt.of(0, Double.NaN));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Sprt(0, 5, 0, 0.05, SprtModel.LOGISTIC));
  }

  @Property(seed = "3")
  void theRatioIsFiniteAndMirrored(
      @ForAll("tallies") Pentanomial tally,
      @ForAll SprtModel model,
      @ForAll @IntRange(min = -1000, max = 0) int elo0,
      @ForAll @IntRange(min = 1, max = 1000) int elo1) {
    double llr = new Sprt(elo0, elo1, 0.05, 0.05, model).llr(tally);
    double mirrored = new Sprt(-elo1, -elo0, 0.05, 0.05, model).llr(tally.reversed());

    assertThat(llr).isFinite().isCloseTo(-mirrored, within(1e-3 * (1 + Math.abs(llr))));
  }

  private static double shareEndingIn(Verdict wanted, Sprt sprt, Pentanomial truth) {
    Random random = new Random(7);
    int count = 0;
    for (int test = 0; test < SIMULATED_TESTS; test++) {
      Pentanomial tally = Pentanomial.EMPTY;
      Verdict verdict = Verdict.UNDECIDED;
      while (verdict == Verdict.UNDECIDED) {
        tally = tally.plus(drawPair(truth, random));
        verdict = sprt.verdict(tally);
      }
      count += verdict == wanted ? 1 : 0;
    }
    return (double) count / SIMULATED_TESTS;
  }

  private static int drawPair(Pentanomial truth, Random random) {
    long ticket = random.nextInt((int) truth.pairs());
    int halfPoints = 0;
    for (long count : truth.counts()) {
      ticket -= count;
      halfPoints += ticket >= 0 ? 1 : 0;
    }
    return halfPoints;
  }
}
