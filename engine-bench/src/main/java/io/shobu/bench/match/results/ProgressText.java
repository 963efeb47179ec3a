package io.shobu.bench.match.results;

import static io.shobu.bench.text.Numbers.format;

import com.google.common.base.Ascii;
import io.shobu.bench.match.EloEstimate;
import io.shobu.bench.stats.EloScale;
import io.shobu.bench.stats.Sprt;
import io.shobu.console.ProgressLine;
import java.time.Duration;

/** The running score and the time left, on one line of a terminal. */
public final class ProgressText {
  private static final int MAX_NAME = 14;

  /** Before this, the ratio's drift is mostly noise. */
  private static final int PAIRS_TO_SEE_DRIFT = 20;

  private ProgressText() {}

  /** The line, given that this run has played so many games in this time. */
  public static String line(Scoreboard board, int gamesPlayed, Duration elapsed) {
    Sprt sprt = board.config().sprt();
    Standing shown = board.standings().size() == 2 ? board.standing(0) : board.ranking().get(0);
    double gamesLeft = board.plannedGames() - board.games();
    String count = board.games() + "/" + board.plannedGames();
    String ratio = "";
    if (sprt != null) {
      double llr = board.tested().llr();
      count = "game " + board.games();
      ratio = format("  LLR %.2f", Math.round(llr * 100) / 100.0);
      gamesLeft = Math.min(gamesLeft, gamesToVerdict(sprt, llr, board.tested().pairs().pairs()));
    }
    return format(
        "%s  %s %s  Elo %s%s  %s left",
        count,
        Ascii.truncate(board.config().name(shown.engine()), MAX_NAME, "~"),
        shown.games(),
        elo(board.standings().size() == 2 ? shown.pairs().elo() : board.rating(shown.engine())),
        ratio,
        ProgressLine.clock(
            Duration.ofMillis((long) (gamesLeft * elapsed.toMillis() / Math.max(1, gamesPlayed)))));
  }

  private static String elo(EloEstimate elo) {
    double margin = elo.margin();
    return format("%+d", Math.round(elo.value()))
        + (Double.isFinite(margin) ? " +/-" + Math.round(margin) : "");
  }

  /**
   * A guess at the rest of the test: how long the ratio takes to reach a bound by its drift so far,
   * or as a random walk whose step is the distance between the hypotheses, whichever is sooner.
   */
  private static double gamesToVerdict(Sprt sprt, double llr, long pairs) {
    double toUpper = Math.max(0, sprt.upperBound() - llr);
    double toLower = Math.max(0, llr - sprt.lowerBound());
    double gap = (sprt.elo1() - sprt.elo0()) / EloScale.NORMALIZED_PER_DEVIATION;
    double withoutDrift = toUpper * toLower / (gap * gap);
    if (pairs < PAIRS_TO_SEE_DRIFT || llr == 0) {
      return 2 * withoutDrift;
    }
    return 2 * Math.min(withoutDrift, (llr > 0 ? toUpper : toLower) * pairs / Math.abs(llr));
  }
}
