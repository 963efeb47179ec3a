package io.shobu.bench.match.results;

import com.google.common.math.IntMath;
import io.shobu.bench.match.config.MatchConfig;
import io.shobu.bench.stats.Pentanomial;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The totals after each round, thinned to a chart's worth. */
public final class PairHistory {
  private static final int MAX_POINTS = 400;

  /** Each engine's pairs after so many rounds. */
  public record Point(int rounds, List<Pentanomial> pairs) {}

  private PairHistory() {}

  public static List<Point> of(Scoreboard board) {
    Pentanomial[] totals = new Pentanomial[board.standings().size()];
    Arrays.fill(totals, Pentanomial.EMPTY);
    List<MatchConfig.Matchup> matchups = board.config().matchups();
    int rounds = board.rounds();
    int stride = IntMath.divide(rounds, MAX_POINTS, RoundingMode.UP);
    List<Point> points = new ArrayList<>();
    for (int round = 1; round <= rounds; round++) {
      for (MatchConfig.Matchup matchup : matchups) {
        board
            .evidence(matchup, round - 1)
            .ifPresent(
                halfPoints -> {
                  totals[matchup.first()] = totals[matchup.first()].plus(halfPoints);
                  totals[matchup.second()] =
                      totals[matchup.second()].plus(Pentanomial.MAX_HALF_POINTS - halfPoints);
                });
      }
      if (round % stride == 0 || round == rounds) {
        points.add(new Point(round, List.of(totals)));
      }
    }
    return points;
  }
}
