package io.shobu.bench.match.store;

import static io.shobu.bench.text.Numbers.format;

import com.google.common.base.CharMatcher;
import io.shobu.bench.match.EloEstimate;
import io.shobu.bench.match.results.Scoreboard;
import io.shobu.bench.match.results.Standing;
import io.shobu.bench.match.results.WinDrawLoss;

/** The content of {@code standings.csv}. Scripts read it, so columns may only be added. */
final class StandingsCsv {
  private static final String HEADER =
      "rank,name,rating,lower,upper,games,wins,draws,losses,points,score,forfeits,status\r\n";
  private static final CharMatcher FORMULA_START = CharMatcher.anyOf("=+-@");

  private StandingsCsv() {}

  static String of(Scoreboard board) {
    StringBuilder csv = new StringBuilder(HEADER);
    int rank = 1;
    for (Standing standing : board.ranking()) {
      EloEstimate rating = board.rating(standing.engine());
      WinDrawLoss games = standing.games();
      boolean hasPlayed = games.games() > 0;
      csv.append(
          format(
              "%d,%s,%s,%s,%s,%d,%d,%d,%d,%.1f,%s,%d,%s\r\n",
              rank++,
              text(board.config().name(standing.engine())),
              hasPlayed ? elo(rating.value()) : "",
              elo(rating.lower()),
              elo(rating.upper()),
              games.games(),
              games.wins(),
              games.draws(),
              games.losses(),
              games.wins() + games.draws() / 2.0,
              hasPlayed ? format("%.4f", games.score()) : "",
              standing.forfeits(),
              board.status(standing.engine())));
    }
    return csv.toString();
  }

  private static String elo(double elo) {
    return Double.isFinite(elo) ? format("%.1f", Math.round(elo * 10) / 10.0) : "";
  }

  /** Quotes do not stop a spreadsheet from running a formula, but an apostrophe does. */
  private static String text(String name) {
    String guard = FORMULA_START.indexIn(name.stripLeading()) == 0 ? "'" : "";
    return '"' + guard + name.replace("\"", "\"\"") + '"';
  }
}
