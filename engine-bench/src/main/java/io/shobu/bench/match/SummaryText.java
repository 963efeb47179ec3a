package io.shobu.bench.match;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import com.google.errorprone.annotations.FormatMethod;
import io.shobu.bench.match.play.Ending;
import io.shobu.bench.stats.Pentanomial;
import io.shobu.bench.stats.Sprt;
import io.shobu.rules.Side;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/** A match's figures in words, for the terminal and the report. */
final class SummaryText {
  private SummaryText() {}

  static List<String> lines(Scoreboard board) {
    List<String> lines = new ArrayList<>(List.of(title(board.plan()) + ": " + extent(board)));
    lines.addAll(board.standings().size() == 2 ? duel(board.standing(0)) : table(board));
    Sprt sprt = board.plan().sprt();
    if (sprt != null) {
      lines.add(row("SPRT", test(sprt, board)));
    }
    lines.add(row("Black", games(board.gamesOf(Side.BLACK))));
    lines.add(row("Endings", endings(ending -> true, board::gamesEndedBy)));
    for (Standing standing : board.standings()) {
      lines.add(
          format(
              "%s: %.1f ms a turn, longest %.1f; forfeits: %s",
              board.plan().name(standing.engine()),
              standing.meanTurnMillis(),
              standing.longestTurnMillis(),
              endings(Ending::isForfeit, standing::lossesBy)));
    }
    return lines;
  }

  static String title(Plan plan) {
    int engines = plan.engines().size();
    if (engines == 2) {
      return plan.name(0) + " against " + plan.name(1);
    }
    return plan.gauntlet()
        ? plan.name(0) + " against " + (engines - 1) + " engines"
        : "Round robin of " + engines + " engines";
  }

  static String extent(Scoreboard board) {
    if (board.isFinished()) {
      return board.games() + " games";
    }
    return board.games()
        + (board.plan().sprt() == null ? " of " + board.plannedGames() : "")
        + " games, unfinished";
  }

  static String test(Sprt sprt, Scoreboard board) {
    return format(
        "%s after %d pairs: LLR %.2f (%.2f, %.2f) for %s Elo [%s, %s]",
        board.verdict() == Sprt.Verdict.UNDECIDED ? "undecided" : board.verdict() + " accepted",
        board.tested().pairs(),
        sprt.llr(board.tested()),
        sprt.lowerBound(),
        sprt.upperBound(),
        Ascii.toLowerCase(sprt.model().name()),
        plain(sprt.elo0()),
        plain(sprt.elo1()));
  }

  static String percent(double share) {
    return format("%.1f%%", 100 * share);
  }

  /** A number with no needless zeros. */
  static String plain(double number) {
    return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
  }

  @FormatMethod
  static String format(String format, Object... arguments) {
    return String.format(Locale.ROOT, format, arguments);
  }

  private static List<String> duel(Standing first) {
    Pentanomial pairs = first.pairs();
    return List.of(
        row("Score", games(first.games())),
        row("Elo", pairs.elo() + ", LOS " + percent(pairs.los())),
        row("nElo", pairs.normalizedElo().toString()),
        row("Pairs", pairs + " with 0, 0.5, 1, 1.5 and 2 points"));
  }

  private static List<String> table(Scoreboard board) {
    int width = board.plan().engines().stream().mapToInt(e -> e.name().length()).max().orElse(0);
    List<String> rows = new ArrayList<>();
    for (Standing standing : board.ranking()) {
      rows.add(
          format(
              "%2d  %s  %-26s Elo %s",
              rows.size() + 1,
              Strings.padEnd(board.plan().name(standing.engine()), width, ' '),
              games(standing.games()),
              standing.pairs().elo()));
    }
    return rows;
  }

  private static String games(Tally tally) {
    return tally + " (" + percent(tally.score()) + ")";
  }

  private static String endings(Predicate<Ending> wanted, ToIntFunction<Ending> count) {
    String counts =
        Arrays.stream(Ending.values())
            .filter(ending -> wanted.test(ending) && count.applyAsInt(ending) > 0)
            .map(ending -> ending.words() + " " + count.applyAsInt(ending))
            .collect(joining(", "));
    return counts.isEmpty() ? "none" : counts;
  }

  private static String row(String label, String text) {
    return format("%-9s%s", label, text);
  }
}
