package io.shobu.bench.match;

import static io.shobu.bench.match.Html.element;

import io.shobu.bench.stats.Elo;
import io.shobu.bench.stats.Sprt;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;

/** The report's charts. Each needs a history of at least one point. */
final class ReportCharts {
  /** The first rounds swing widely, and would flatten the rest if they set the scale. */
  private static final int EARLY_SHARE = 10;

  private ReportCharts() {}

  /** The first engine's lead with its interval, or a line for each engine of a tournament. */
  static Html elo(Scoreboard board) {
    List<History.Point> points = board.history();
    DoubleSummaryStatistics range =
        points.stream()
            .skip(points.size() / EARLY_SHARE)
            .flatMapToDouble(ReportCharts::eloMarks)
            .filter(Double::isFinite)
            .summaryStatistics();
    Chart chart = new Chart(points, Math.min(0, range.getMin()), Math.max(0, range.getMax()));
    if (board.standings().size() == 2) {
      chart.band(point -> eloOf(point, 0).lower(), point -> eloOf(point, 0).upper());
      chart.line(point -> eloOf(point, 0).value(), 0);
      return chart.draw("Elo with its 95% interval, after each pair", "pairs");
    }
    List<Html> legend = new ArrayList<>();
    for (Standing standing : board.standings()) {
      int engine = standing.engine();
      chart.line(point -> eloOf(point, engine).value(), engine);
      legend.add(
          element(
              "li",
              element("i class='c" + engine % Chart.COLOURS + "'"),
              board.plan().name(engine)));
    }
    return Html.all(
        List.of(
            chart.draw("Each engine's Elo against its opponents, after each round", "rounds"),
            element("ul class='legend'", Html.all(legend))));
  }

  static Html llr(Scoreboard board, Sprt sprt) {
    List<History.Point> points = board.history();
    ToDoubleFunction<History.Point> llr = point -> sprt.llr(point.pairs().get(0));
    double last = llr.applyAsDouble(points.get(points.size() - 1));
    Chart chart =
        new Chart(points, Math.min(last, sprt.lowerBound()), Math.max(last, sprt.upperBound()));
    chart.bound(sprt.upperBound(), "H1: " + SummaryText.plain(sprt.elo1()));
    chart.bound(sprt.lowerBound(), "H0: " + SummaryText.plain(sprt.elo0()));
    chart.line(llr, 1);
    return chart.draw("The log-likelihood ratio after each pair", "pairs");
  }

  private static DoubleStream eloMarks(History.Point point) {
    if (point.pairs().size() > 2) {
      return point.pairs().stream().mapToDouble(pairs -> pairs.elo().value());
    }
    Elo elo = eloOf(point, 0);
    return DoubleStream.of(elo.lower(), elo.value(), elo.upper());
  }

  private static Elo eloOf(History.Point point, int engine) {
    return point.pairs().get(engine).elo();
  }
}
