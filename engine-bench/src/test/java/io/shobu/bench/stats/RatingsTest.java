package io.shobu.bench.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.shobu.bench.match.EloEstimate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RatingsTest {
  private static Ratings.Result result(int first, int second, long lost, long even, long won) {
    return new Ratings.Result(first, second, new Pentanomial(lost, 0, even, 0, won));
  }

  @Test
  void twoEnginesGetTheEloOfTheirDuel() {
    Pentanomial duel = new Pentanomial(332, 433, 498, 333, 334);

    EloEstimate lead = new Ratings(2, List.of(new Ratings.Result(0, 1, duel))).over(0, 1);

    assertThat(lead.value()).isCloseTo(duel.elo().value(), within(0.01));
    assertThat(lead.margin()).isCloseTo(duel.elo().margin(), within(0.05));
  }

  @Test
  void leadsAddUpAlongAChain() {
    Ratings ratings = new Ratings(3, List.of(result(0, 1, 0, 50, 50), result(1, 2, 0, 50, 50)));

    assertThat(ratings.over(0, 2).value()).isCloseTo(2 * EloScale.ofScore(0.75), within(0.01));
    assertThat(ratings.overAverage(1).value()).isCloseTo(0, within(0.01));
    assertThat(ratings.over(0, 2).margin()).isGreaterThan(ratings.over(0, 1).margin());
    assertThat(ratings.over(2, 2)).isEqualTo(new EloEstimate(0, 0, 0));
  }

  /** Each engine sweeps those after it, so the middle two score 60% and 40% in all. */
  @Test
  void aSweepIsNotDilutedByCommonOpponents() {
    List<Ratings.Result> results = new ArrayList<>();
    for (int first = 0; first < 6; first++) {
      for (int second = first + 1; second < 6; second++) {
        results.add(result(first, second, 0, 0, 5));
      }
    }
    Ratings ratings = new Ratings(6, results);
    double pooled = EloScale.ofScore(0.6) - EloScale.ofScore(0.4);

    assertThat(ratings.over(2, 3).value()).isGreaterThan(pooled);
  }

  @Test
  void anEngineWithoutGamesHasNoBounds() {
    Ratings ratings = new Ratings(3, List.of(result(0, 1, 1, 2, 3), result(0, 2, 0, 0, 0)));

    assertThat(ratings.over(2, 0).interval()).isEqualTo("too few games");
    assertThat(ratings.over(1, 0).margin()).isFinite();
  }

  @Test
  void theIntervalsCoverTheTruthNineteenTimesInTwenty() {
    double[] truth = {0, 60, 150, 300};
    Random random = new Random(1);
    int trials = 1000;
    int covered = 0;
    for (int trial = 0; trial < trials; trial++) {
      EloEstimate lead = new Ratings(truth.length, roundRobin(truth, 40, random)).over(3, 0);
      covered += lead.lower() <= truth[3] && truth[3] <= lead.upper() ? 1 : 0;
    }

    assertThat(covered / (double) trials).isBetween(0.93, 0.97);
  }

  /** Zermelo's iteration shares no code with the fit. Most of these duels are swept. */
  @Test
  void sweptDuelsCountAsTheyWereScored() {
    List<Ratings.Result> results = new ArrayList<>();
    for (int first = 0; first < 6; first++) {
      for (int second = first + 1; second < 6; second++) {
        boolean neighbours = second == first + 1;
        results.add(result(first, second, 0, neighbours ? 1 : 0, neighbours ? 0 : 1));
      }
    }
    double[] odds = {1, 1, 1, 1, 1, 1};
    for (int round = 0; round < 6000; round++) {
      int engine = round % 6;
      double points = engine == 0 ? 9 : engine == 5 ? 1 : 10 - 2 * engine;
      odds[engine] =
          points
              / IntStream.range(0, 6)
                  .filter(other -> other != engine)
                  .mapToDouble(other -> 2 / (odds[engine] + odds[other]))
                  .sum();
    }
    double mean = Arrays.stream(odds).map(Math::log10).average().orElseThrow();

    Ratings ratings = new Ratings(6, results);

    for (int engine = 0; engine < 6; engine++) {
      assertThat(ratings.overAverage(engine).value())
          .isCloseTo(400 * (Math.log10(odds[engine]) - mean), within(0.01));
    }
  }

  @Test
  void whoeverWonOrLostEverythingHasAnOpenBoundAndMovesNobodyElse() {
    Ratings ratings =
        new Ratings(
            4,
            List.of(
                result(0, 1, 0, 0, 10),
                result(0, 2, 0, 0, 10),
                result(1, 2, 0, 5, 5),
                result(3, 1, 10, 0, 0),
                result(3, 2, 10, 0, 0)));

    assertThat(ratings.overAverage(1).value()).isCloseTo(EloScale.ofScore(0.75) / 2, within(0.01));
    assertThat(ratings.overAverage(1).margin()).isFinite();
    assertThat(ratings.overAverage(0).upper()).isInfinite();
    assertThat(ratings.overAverage(0).lower()).isBetween(200.0, ratings.overAverage(0).value());
    assertThat(ratings.overAverage(3).lower()).isInfinite();
    assertThat(ratings.overAverage(3).upper())
        .isCloseTo(-ratings.overAverage(0).lower(), within(0.1));
  }

  @Test
  void theBoundOfASweepIsNearTheExactBinomialOne() {
    EloEstimate lead = new Ratings(2, List.of(result(0, 1, 0, 0, 10))).over(0, 1);

    double exact = EloScale.ofScore(Math.pow(0.025, 1.0 / 20));
    assertThat(lead.lower()).isBetween(exact - 70, exact);
    assertThat(lead.value()).isCloseTo(EloScale.ofScore(19.5 / 20), within(0.01));
  }

  /** Open and half-open intervals make small samples cover more than they promise. */
  @ParameterizedTest
  @CsvSource({
    "200, 1, 1",
    "200, 2, 1",
    "200, 5, 0.99",
    "200, 20, 0.98",
    "200, 100, 0.98",
    "50, 1, 0.995",
    "500, 20, 1",
    "500, 100, 1"
  })
  void theIntervalsCoverTheTruthInAWideField(int gap, int pairs, double atMost) {
    double[] truth = IntStream.range(0, 12).mapToDouble(engine -> engine * gap).toArray();
    Random random = new Random(1);
    int trials = 220;
    int overAverage = 0;
    int overAnchor = 0;
    for (int trial = 0; trial < trials; trial++) {
      List<Ratings.Result> results = roundRobin(truth, pairs, random);
      Ratings ratings = new Ratings(truth.length, results);
      int engine = 1 + trial % 11;
      double average =
          new RatingGroups(truth.length, results)
              .withoutPerfectScores().stream()
                  .mapToDouble(each -> truth[each])
                  .average()
                  .orElseThrow();
      overAverage += covers(ratings.overAverage(engine), truth[engine] - average) ? 1 : 0;
      overAnchor += covers(ratings.over(engine, 0), truth[engine]) ? 1 : 0;
    }

    assertThat(overAverage / (double) trials).isBetween(0.92, atMost);
    assertThat(overAnchor / (double) trials).isBetween(0.92, atMost);
  }

  private static boolean covers(EloEstimate estimate, double truth) {
    return estimate.lower() <= truth && truth <= estimate.upper();
  }

  /** The two games of a pair are not independent: half of the openings favour one colour. */
  private static List<Ratings.Result> roundRobin(double[] truth, int count, Random random) {
    List<Ratings.Result> results = new ArrayList<>();
    for (int first = 0; first < truth.length; first++) {
      for (int second = first + 1; second < truth.length; second++) {
        double chance = EloScale.toScore(truth[first] - truth[second]);
        Pentanomial pairs = Pentanomial.EMPTY;
        for (int pair = 0; pair < count; pair++) {
          double luck = random.nextDouble();
          double secondLuck = random.nextBoolean() ? 1 - luck : random.nextDouble();
          pairs = pairs.plus((luck < chance ? 2 : 0) + (secondLuck < chance ? 2 : 0));
        }
        results.add(new Ratings.Result(first, second, pairs));
      }
    }
    return results;
  }
}
