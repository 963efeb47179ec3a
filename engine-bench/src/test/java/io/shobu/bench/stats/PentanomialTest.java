package io.shobu.bench.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import io.shobu.bench.match.EloEstimate;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PentanomialTest {
  static Arbitrary<Pentanomial> anyTally() {
    return Arbitraries.oneOf(
            Arbitraries.just(0L),
            Arbitraries.longs().between(0, 5),
            Arbitraries.longs().between(0, 1_000_000))
        .list()
        .ofSize(5)
        .map(n -> new Pentanomial(n.get(0), n.get(1), n.get(2), n.get(3), n.get(4)));
  }

  @Provide
  Arbitrary<Pentanomial> tallies() {
    return anyTally();
  }

  @Test
  void agreesWithFastchess() {
    Pentanomial tally = new Pentanomial(332, 433, 457 + 41, 333, 334);

    assertThat(tally.elo().value()).isCloseTo(-8.64, within(0.005));
    assertThat(tally.elo().margin()).isCloseTo(10.33, within(0.005));
    assertThat(tally.normalizedElo().value()).isCloseTo(-9.17, within(0.005));
    assertThat(tally.normalizedElo().margin()).isCloseTo(10.96, within(0.005));
    assertThat(tally.los()).isCloseTo(0.0505, within(0.00005));
  }

  @Test
  void countsPairsByHalfPoints() {
    Pentanomial tally = Pentanomial.EMPTY.plus(4).plus(4).plus(1);

    assertThat(tally).isEqualTo(new Pentanomial(0, 1, 0, 0, 2));
    assertThat(tally.score()).isEqualTo(0.75);
    assertThat(tally.plus(tally.reversed())).hasToString("[2, 1, 0, 1, 2]");
    assertThatIllegalArgumentException().isThrownBy(() -> tally.plus(5));
  }

  @Test
  void allWinsGiveALowerBound() {
    Pentanomial sweep = new Pentanomial(0, 0, 0, 0, 10);

    assertThat(sweep.elo()).hasToString("+636.4 [at least +140.2]");
    assertThat(sweep.reversed().elo()).hasToString("-636.4 [at most -140.2]");
    assertThat(sweep.los()).isBetween(0.999, 0.9999);
  }

  @Test
  void allDrawsAreLevelButNotCertain() {
    Pentanomial draws = new Pentanomial(0, 0, 100, 0, 0);

    assertThat(draws.elo()).hasToString("+0.0 [-12.6, +12.6]");
    assertThat(draws.los()).isEqualTo(0.5);
  }

  @Test
  void noGamesShowNothing() {
    assertThat(Pentanomial.EMPTY.elo()).hasToString("+0.0 [too few games]");
    assertThat(Pentanomial.EMPTY.los()).isEqualTo(0.5);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 5, 10, 20, 50})
  void theIntervalCoversTheTruthWithFewPairs(int pairs) {
    Random random = new Random(pairs);
    for (double winChance : new double[] {0.5, 0.65, 0.8, 0.9, 0.97}) {
      double truth = EloScale.ofScore(winChance);
      int covered = 0;
      for (int match = 0; match < 2000; match++) {
        Pentanomial tally = Pentanomial.EMPTY;
        while (tally.pairs() < pairs) {
          tally = tally.plus(2 * (int) random.doubles(2).filter(game -> game < winChance).count());
        }
        covered += tally.elo().lower() <= truth && truth <= tally.elo().upper() ? 1 : 0;
      }
      assertThat(covered / 2000.0).as("at %s", winChance).isGreaterThan(0.9);
    }
  }

  @Property(seed = "1")
  void everyFigureIsANumberInsideItsInterval(@ForAll("tallies") Pentanomial tally) {
    for (EloEstimate elo : new EloEstimate[] {tally.elo(), tally.normalizedElo()}) {
      assertThat(elo.value()).isFinite().isBetween(elo.lower(), elo.upper());
      assertThat(elo.margin()).isPositive();
    }
    assertThat(tally.los()).isBetween(0.0, 1.0);
  }

  @Property(seed = "2")
  void theOpponentSeesTheMirrorImage(@ForAll("tallies") Pentanomial tally) {
    assertThat(tally.reversed().elo().value()).isCloseTo(-tally.elo().value(), within(1e-6));
    assertThat(tally.reversed().los()).isCloseTo(1 - tally.los(), within(1e-9));
  }

  @Test
  void pairsThatAreAllAlikeClaimNoMoreInLosThanInTheInterval() {
    Pentanomial alike = new Pentanomial(0, 5, 0, 0, 0);

    assertThat(alike.elo()).hasToString("-190.8 [-346.9, +101.0]");
    assertThat(alike.los()).isCloseTo(0.132, within(0.001));
  }

  @Property(seed = "3")
  void theIntervalLeavesOutZeroJustWhenLosIsBeyondItsTails(
      @ForAll("tallies") Pentanomial any,
      @ForAll @IntRange(max = 4) int halfPoints,
      @ForAll @IntRange(min = 1, max = 30) int pairs) {
    Pentanomial alike = Pentanomial.EMPTY;
    while (alike.pairs() < pairs) {
      alike = alike.plus(halfPoints);
    }

    for (Pentanomial tally : List.of(any, alike)) {
      assertThat(tally.elo().lower() > 0).isEqualTo(tally.los() > 0.975);
      assertThat(tally.elo().upper() < 0).isEqualTo(tally.los() < 0.025);
    }
  }
}
