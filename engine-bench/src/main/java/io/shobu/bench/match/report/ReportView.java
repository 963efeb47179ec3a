package io.shobu.bench.match.report;

import io.shobu.bench.match.EloEstimate;
import io.shobu.bench.match.config.MatchConfig;
import io.shobu.bench.match.game.EngineConfig;
import io.shobu.bench.match.game.Termination;
import io.shobu.bench.match.results.Scoreboard;
import io.shobu.bench.match.results.Standing;
import io.shobu.bench.match.results.SummaryText;
import io.shobu.bench.match.results.WinDrawLoss;
import io.shobu.bench.plot.LinePlot;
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
    List<String> notes,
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
      EloEstimate rating,
      boolean isAnchor,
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

  static ReportView of(Scoreboard board) {
    MatchConfig config = board.config();
    return new ReportView(
        config,
        SummaryText.title(config),
        SummaryText.extent(board),
        board.tested().toString(),
        SummaryText.notes(board),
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
        board.rating(standing.engine()),
        board.config().isAnchor(standing.engine()),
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
}
