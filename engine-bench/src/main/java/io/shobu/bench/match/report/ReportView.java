package io.shobu.bench.match.report;

import io.shobu.bench.match.EloEstimate;
import io.shobu.bench.match.config.MatchConfig;
import io.shobu.bench.match.config.OpeningSuite.Opening;
import io.shobu.bench.match.game.EngineConfig;
import io.shobu.bench.match.game.Termination;
import io.shobu.bench.match.results.OpeningResult;
import io.shobu.bench.match.results.Scoreboard;
import io.shobu.bench.match.results.Standing;
import io.shobu.bench.match.results.SummaryText;
import io.shobu.bench.match.results.WinDrawLoss;
import io.shobu.bench.plot.LinePlot;
import io.shobu.bench.text.Numbers;
import io.shobu.rules.Side;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * The figures of a match, for report.mustache.
 *
 * @param liveAt the time of writing, or nothing once the run has ended
 * @param engines in the order of entry
 * @param ranking the best first
 */
record ReportView(
    MatchConfig config,
    String title,
    String extent,
    String liveAt,
    String sprt,
    List<String> notes,
    boolean isTournament,
    List<EngineRow> engines,
    List<EngineRow> ranking,
    Score black,
    Score white,
    List<TerminationRow> terminations,
    List<OpeningRow> openings,
    int moreOpenings,
    ReportCharts charts) {
  private static final int MAX_OPENINGS = 1000;
  private static final int MAX_LIVE_OPENINGS = 100;

  record EngineRow(
      EngineConfig engine,
      int colour,
      String status,
      Standing standing,
      EloEstimate rating,
      boolean isAnchor,
      String los,
      Score score,
      Score asBlack,
      Score asWhite,
      List<Score> against,
      String turnMillis) {}

  /** An opening with neither a name nor turns is shown by its position. */
  record OpeningRow(String name, String turns, Score black, Score firstEngine) {}

  record TerminationRow(Termination termination, int games, List<Integer> losses) {}

  record Score(WinDrawLoss games, String percent) {
    Score(WinDrawLoss games) {
      this(games, Numbers.percent(games.score()));
    }
  }

  static ReportView of(Scoreboard board, boolean isLive) {
    List<OpeningResult> openings = OpeningResult.of(board);
    int shown = Math.min(openings.size(), isLive ? MAX_LIVE_OPENINGS : MAX_OPENINGS);
    MatchConfig config = board.config();
    return new ReportView(
        config,
        SummaryText.title(config),
        SummaryText.extent(board),
        isLive ? Instant.now().truncatedTo(ChronoUnit.SECONDS).toString() : "",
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
        openings.stream().limit(shown).map(opening -> row(opening, config)).toList(),
        openings.size() - shown,
        new ReportCharts(board));
  }

  private static OpeningRow row(OpeningResult result, MatchConfig config) {
    Optional<Opening> opening = config.openings().named(result.sfen());
    return new OpeningRow(
        opening.map(Opening::name).orElse(""),
        opening.map(Opening::turns).filter(turns -> !turns.isEmpty()).orElse(result.sfen()),
        new Score(result.black()),
        new Score(result.firstEngine()));
  }

  private static EngineRow row(Standing standing, Scoreboard board) {
    return new EngineRow(
        board.config().engines().get(standing.engine()),
        standing.engine() % LinePlot.COLOURS,
        board.status(standing.engine()),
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
