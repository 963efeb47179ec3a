package io.shobu.bench.match.report;

import static io.shobu.bench.text.Numbers.plain;

import io.shobu.bench.match.EloEstimate;
import io.shobu.bench.match.results.PairHistory;
import io.shobu.bench.match.results.Scoreboard;
import io.shobu.bench.match.results.Standing;
import io.shobu.bench.plot.LinePlot;
import io.shobu.bench.stats.Pentanomial;
import io.shobu.bench.stats.Sprt;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;

/** The report's charts, as SVG. Each is empty where there is nothing to show. */
final class ReportCharts {
  /** The first rounds swing widely, and would flatten the rest if they set the scale. */
  private static final int EARLY_SHARE = 10;

  private final Scoreboard board;
  private final List<PairHistory.Point> points;

  ReportCharts(Scoreboard board) {
    this.board = board;
    points = PairHistory.of(board);
  }

  /** The first engine's lead with its interval, or a line for each engine of a tournament. */
  String elo() {
    if (points.isEmpty()) {
      return "";
    }
    DoubleSummaryStatistics range =
        points.stream()
            .skip(points.size() / EARLY_SHARE)
            .flatMapToDouble(ReportCharts::eloMarks)
            .filter(Double::isFinite)
            .summaryStatistics();
    LinePlot plot = plot(Math.min(0, range.getMin()), Math.max(0, range.getMax()));
    if (board.standings().size() == 2) {
      plot.band(i -> pairs(i, 0).elo().lower(), i -> pairs(i, 0).elo().upper());
      plot.line(i -> pairs(i, 0).elo().value(), 0);
      return plot.draw("Elo with its 95% interval, after each pair", "pairs");
    }
    for (Standing standing : board.standings()) {
      if (standing.games().games() > 0) {
        plot.line(i -> pairs(i, standing.engine()).elo().value(), standing.engine());
      }
    }
    return plot.draw("Each engine's Elo against its opponents, after each round", "rounds");
  }

  String llr() {
    Sprt sprt = board.config().sprt();
    if (sprt == null || points.isEmpty()) {
      return "";
    }
    double last = sprt.llr(pairs(points.size() - 1, 0));
    LinePlot plot = plot(Math.min(last, sprt.lowerBound()), Math.max(last, sprt.upperBound()));
    plot.bound(sprt.upperBound(), "H1: " + plain(sprt.elo1()));
    plot.bound(sprt.lowerBound(), "H0: " + plain(sprt.elo0()));
    plot.line(i -> sprt.llr(pairs(i, 0)), 1);
    return plot.draw("The log-likelihood ratio after each pair", "pairs");
  }

  private LinePlot plot(double low, double high) {
    return new LinePlot(
        points.stream().mapToInt(PairHistory.Point::rounds).toArray(), low, high, 1);
  }

  private Pentanomial pairs(int point, int engine) {
    return points.get(point).pairs().get(engine);
  }

  private static DoubleStream eloMarks(PairHistory.Point point) {
    if (point.pairs().size() > 2) {
      return point.pairs().stream().mapToDouble(pairs -> pairs.elo().value());
    }
    EloEstimate elo = point.pairs().get(0).elo();
    return DoubleStream.of(elo.lower(), elo.value(), elo.upper());
  }
}
