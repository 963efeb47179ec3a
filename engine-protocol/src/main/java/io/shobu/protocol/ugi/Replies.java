package io.shobu.protocol.ugi;

import io.shobu.book.BookTurn;
import io.shobu.rules.Side;
import io.shobu.rules.Turn;
import io.shobu.search.Analysis;
import io.shobu.search.Line;
import io.shobu.search.Score;
import io.shobu.text.Text;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Writes what the engine tells its client.
 *
 * @param showChances whether {@code info} has the chances of a win, a draw and a loss
 * @param showPonder whether {@code bestmove} names the expected reply
 */
record Replies(boolean showChances, boolean showPonder) {
  private static final int MAX_CAUSE = 1000;
  private static final int PERCENT = 100;
  private static final int PERMILLE = 1000;
  private static final double NANOS_PER_SECOND = 1e9;

  /** One short line, whatever of the client's text the cause holds. */
  static String error(String cause) {
    return "info string error: " + Text.printable(cause, MAX_CAUSE);
  }

  /** Names the words of a command that were ignored. */
  static String skipped(List<String> words) {
    return "info string skipped " + Text.quote(String.join(" ", words)) + "; try help";
  }

  /** The answer to {@code eval}. */
  static String evaluation(Score score, Side mover) {
    return String.format(
        Locale.ROOT,
        "Evaluation for %s: %s (win %.0f%%, draw %.0f%%, loss %.0f%%)",
        mover,
        score,
        PERCENT * score.winChance(),
        PERCENT * score.drawChance(),
        PERCENT * score.lossChance());
  }

  /** One {@code info} line for each of the best lines. */
  List<String> info(Analysis analysis) {
    List<String> info = new ArrayList<>();
    for (Line line : analysis.lines()) {
      StringBuilder text = new StringBuilder("info depth ").append(analysis.depth());
      text.append(" seldepth ").append(analysis.selectiveDepth());
      text.append(" multipv ").append(info.size() + 1);
      appendScore(text, line.score());
      text.append(" nodes ").append(analysis.nodes());
      text.append(" nps ").append(nodesPerSecond(analysis));
      text.append(" hashfull ").append(analysis.tablePermille());
      text.append(" time ").append(analysis.time().toMillis());
      text.append(" pv");
      for (Turn turn : line.turns()) {
        text.append(' ').append(turn);
      }
      info.add(text.toString());
    }
    return info;
  }

  /** The {@code info} lines for turns from the book, of which the first is played. */
  List<String> book(List<BookTurn> turns) {
    int depth = turns.stream().mapToInt(BookTurn::depth).min().orElseThrow();
    List<Line> best = turns.stream().map(BookTurn::line).toList();
    List<String> lines = new ArrayList<>(info(Analysis.of(best, depth, 0, Duration.ZERO)));
    BookTurn played = turns.get(0);
    lines.add("info string book " + played.turn() + " variations " + played.variations());
    return lines;
  }

  /** The {@code bestmove} line for the expected play, which is empty if the game is over. */
  String bestmove(List<Turn> turns) {
    StringBuilder text = new StringBuilder("bestmove ");
    text.append(turns.isEmpty() ? "none" : turns.get(0));
    if (showPonder && turns.size() > 1) {
      text.append(" ponder ").append(turns.get(1));
    }
    return text.toString();
  }

  private void appendScore(StringBuilder text, Score score) {
    if (score.turnsToWin().isPresent()) {
      int turns = score.turnsToWin().getAsInt();
      text.append(" score mate ").append(score.isWin() ? turns : -turns);
    } else {
      text.append(" score cp ").append(score.centiUnits());
    }
    if (showChances) {
      long wins = Math.round(score.winChance() * PERMILLE);
      long losses = Math.min(Math.round(score.lossChance() * PERMILLE), PERMILLE - wins);
      text.append(" wdl ").append(wins).append(' ').append(PERMILLE - wins - losses);
      text.append(' ').append(losses);
    }
  }

  private static long nodesPerSecond(Analysis analysis) {
    return (long) (analysis.nodes() * NANOS_PER_SECOND / Math.max(1, analysis.time().toNanos()));
  }
}
