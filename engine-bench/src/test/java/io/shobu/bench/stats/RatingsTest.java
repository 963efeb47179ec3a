package io.shobu.bench.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class RatingsTest {
  private static Ratings.Result result(int first, int second, long lost, long even, long won) {
    return new Ratings.Result(first, second, new Pentanomial(lost, 0, even, 0, won));
  }

  @Test
  void twoEnginesGetTheEloOfTheirDuel() {
    Pentanomial duel = new Pentanomial(332, 433, 498, 333, 334);

    Elo lead = new Ratings(2, List.of(new Ratings.Result(0, 1, duel))).over(0, 1);

    assertThat(lead.value()).isCloseTo(duel.elo().value(), within(0.01));
    assertThat(lead.margin()).isCloseTo(duel.elo().margin(), within(0.05));
  }

  @Test
  void leadsAddUpAlongAChain() {
    Ratings ratings = new Ratings(3, List.of(result(0, 1, 0, 50, 50), result(1, 2, 0, 50, 50)));

    assertThat(ratings.over(0, 2).value()).isCloseTo(2 * Elo.ofScore(0.75), within(0.01));
    assertThat(ratings.overAverage(1).value()).isCloseTo(0, within(0.01));
    assertThat(ratings.over(0, 2).margin()).isGreaterThan(ratings.over(0, 1).margin());
    assertThat(ratings.over(2, 2)).isEqualTo(new Elo(0, 0, 0));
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
    double pooled = Elo.ofScore(0.6) - Elo.ofScore(0.4);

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
      Elo lead = new Ratings(truth.length, roundRobin(truth, random)).over(3, 0);
      covered += lead.lower() <= truth[3] && truth[3] <= lead.upper() ? 1 : 0;
    }

    assertThat(covered / (double) trials).isBetween(0.93, 0.97);
  }

  /** The two games of a pair are not independent: half of the openings favour one colour. */
  private static List<Ratings.Result> roundRobin(double[] truth, Random random) {
    List<Ratings.Result> results = new ArrayList<>();
    for (int first = 0; first < truth.length; first++) {
      for (int second = first + 1; second < truth.length; second++) {
        double chance = Elo.toScore(truth[first] - truth[second]);
        Pentanomial pairs = Pentanomial.EMPTY;
        for (int pair = 0; pair < 40; pair++) {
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
