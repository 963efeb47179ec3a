package io.shobu.bench.match.report;

import io.shobu.bench.match.config.MatchConfig;
import io.shobu.bench.match.game.EngineConfig;
import io.shobu.bench.match.game.Termination;
import io.shobu.bench.match.results.Scoreboard;
import io.shobu.bench.match.results.Standing;
import io.shobu.bench.match.results.SummaryText;
import io.shobu.bench.match.results.WinDrawLoss;
import io.shobu.bench.plot.LinePlot;
import io.shobu.bench.stats.Elo;
import io.shobu.bench.stats.Sprt;
import io.shobu.bench.text.Numbers;
import io.shobu.rules.Side;
import java.util.Arrays;
import java.util.List;

/**
 * The figures of a match, for report.mustache.
 *
 * @param engines in the order of the command line
 * @param ranking the best first
 */
record ReportView(
    MatchConfig config,
    String title,
    String extent,
    String sprt,
    boolean isTournament,
    List<EngineRow> engines,
    List<EngineRow> ranking,
    Score black,
    Score white,
    List<TerminationRow> terminations,
    ReportCharts charts) {

  record EngineRow(
      EngineConfig engine,
      int colour,
      Standing standing,
      Interval elo,
      Interval normalizedElo,
      Interval rating,
      String los,
      Score score,
      Score asBlack,
      Score asWhite,
      List<Score> against,
      String turnMillis) {}

  record TerminationRow(Termination termination, int games, List<Integer> losses) {}

  record Score(WinDrawLoss games, String percent) {
    Score(WinDrawLoss games) {
      this(games, Numbers.percent(games.score()));
    }
  }

  record Interval(String value, String range) {
    Interval(Elo elo) {
      this(Elo.signed(elo.value()), elo.interval().replace(", ", " to "));
    }
  }

  static ReportView of(Scoreboard board) {
    MatchConfig config = board.config();
    Sprt sprt = config.sprt();
    return new ReportView(
        config,
        SummaryText.title(config),
        SummaryText.extent(board),
        sprt == null ? "" : SummaryText.test(sprt, board),
        config.engines().size() > 2,
        board.standings().stream().map(standing -> row(standing, board)).toList(),
        board.ranking().stream().map(standing -> row(standing, board)).toList(),
        new Score(board.gamesOf(Side.BLACK)),
        new Score(board.gamesOf(Side.WHITE)),
        Arrays.stream(Termination.values())
            .filter(termination -> board.gamesEndedBy(termination) > 0)
            .map(termination -> row(termination, board))
            .toList(),
        new ReportCharts(board));
  }

  private static EngineRow row(Standing standing, Scoreboard board) {
    return new EngineRow(
        board.config().engines().get(standing.engine()),
        standing.engine() % LinePlot.COLOURS,
        standing,
        new Interval(standing.pairs().elo()),
        new Interval(standing.pairs().normalizedElo()),
        rating(standing.engine(), board),
        Numbers.percent(standing.pairs().los()),
        new Score(standing.games()),
        new Score(standing.gamesAs(Side.BLACK)),
        new Score(standing.gamesAs(Side.WHITE)),
        board.ranking().stream()
            .map(other -> new Score(standing.gamesAgainst(other.engine())))
            .toList(),
        Numbers.format("%.1f", standing.meanTurnMillis()));
  }

  private static TerminationRow row(Termination termination, Scoreboard board) {
    return new TerminationRow(
        termination,
        board.gamesEndedBy(termination),
        board.ranking().stream().map(standing -> standing.lossesBy(termination)).toList());
  }

  private static Interval rating(int engine, Scoreboard board) {
    Interval rating = new Interval(board.rating(engine));
    return board.config().isAnchor(engine) ? new Interval(rating.value(), "anchor") : rating;
  }
}
