package io.shobu.bench.match.results;

import static io.shobu.bench.text.Numbers.format;
import static io.shobu.bench.text.Numbers.percent;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Strings;
import io.shobu.bench.match.EloEstimate;
import io.shobu.bench.match.config.MatchConfig;
import io.shobu.bench.match.game.Termination;
import io.shobu.bench.stats.Pentanomial;
import io.shobu.bench.text.Numbers;
import io.shobu.rules.Side;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/** A match's figures in words, for the terminal and the report. */
public final class SummaryText {
  private SummaryText() {}

  public static List<String> lines(Scoreboard board) {
    List<String> lines = new ArrayList<>(List.of(title(board.config()) + ": " + extent(board)));
    if (board.standings().size() == 2) {
      lines.addAll(matchup(board.standing(0)));
    }
    if (board.config().isRated()) {
      lines.addAll(table(board));
    }
    if (board.config().sprt() != null) {
      lines.add(row("SPRT", board.tested().toString()));
    }
    notes(board).forEach(note -> lines.add(row("Note", note)));
    lines.add(row("Black", games(board.gamesOf(Side.BLACK))));
    lines.add(row("Endings", terminations(termination -> true, board::gamesEndedBy)));
    for (Standing standing : board.standings()) {
      if (standing.games().games() == 0) {
        continue;
      }
      lines.add(
          format(
              "%s: %.1f ms a turn, longest %.1f; forfeits: %s",
              board.config().name(standing.engine()),
              standing.meanTurnMillis(),
              standing.longestTurnMillis(),
              terminations(Termination::isForfeit, standing::lossesBy)));
    }
    return lines;
  }

  public static String title(MatchConfig config) {
    if (!config.run().title().isEmpty()) {
      return config.run().title();
    }
    int engines = config.engines().size();
    if (engines == 2) {
      return config.name(0) + " against " + config.name(1);
    }
    return config.gauntlet()
        ? config.name(0) + " against " + (engines - 1) + " engines"
        : "Round robin of " + engines + " engines";
  }

  public static String extent(Scoreboard board) {
    if (board.isFinished()) {
      return board.games() + " games";
    }
    return board.games()
        + (board.config().sprt() == null ? " of " + board.plannedGames() : "")
        + " games, unfinished";
  }

  /** What a reader of the figures must know, as sentences. */
  public static List<String> notes(Scoreboard board) {
    List<String> notes = new ArrayList<>();
    for (int engine = 0; engine < board.standings().size(); engine++) {
      String name = board.config().name(engine);
      if (board.config().isWithdrawn(engine)) {
        notes.add(name + " has withdrawn. The games that it played still count.");
      } else if (board.setAside().containsKey(engine)) {
        notes.add(name + " could not start, and is set aside until it is mended.");
      }
    }
    if (board.repeatedPairs() > 0) {
      notes.add(
          "Pairs that repeat an earlier game count in the score, but in no Elo, interval or test: "
              + board.repeatedPairs()
              + ".");
    }
    if (board.isOutOfOpenings()) {
      notes.add(
          "The SPRT ended undecided, because the openings are used up and the games repeat."
              + " Give it more openings, or the built-in ones.");
    }
    return notes;
  }

  private static List<String> matchup(Standing first) {
    Pentanomial pairs = first.pairs();
    return List.of(
        row("Score", games(first.games())),
        row("Elo", pairs.elo() + ", LOS " + percent(pairs.los())),
        row("nElo", pairs.normalizedElo().toString()),
        row("Pairs", pairs + " with 0, 0.5, 1, 1.5 and 2 points"));
  }

  private static List<String> table(Scoreboard board) {
    int width = board.config().engines().stream().mapToInt(e -> e.name().length()).max().orElse(0);
    List<String> rows = new ArrayList<>();
    for (Standing standing : board.ranking()) {
      String figures =
          standing.games().games() == 0
              ? "no games"
              : format(
                  "%-22s rating %s", games(standing.games()), rating(board, standing.engine()));
      String name = Strings.padEnd(board.config().name(standing.engine()), width, ' ');
      String status = board.status(standing.engine());
      rows.add(format("%2d  %s  %s  %s", rows.size() + 1, name, figures, status).stripTrailing());
    }
    return rows;
  }

  private static String rating(Scoreboard board, int engine) {
    EloEstimate rating = board.rating(engine);
    return board.config().isAnchor(engine)
        ? Numbers.signed(rating.value()) + " [anchor]"
        : rating.toString();
  }

  private static String games(WinDrawLoss games) {
    return games + " (" + percent(games.score()) + ")";
  }

  private static String terminations(
      Predicate<Termination> wanted, ToIntFunction<Termination> count) {
    String counts =
        Arrays.stream(Termination.values())
            .filter(termination -> wanted.test(termination) && count.applyAsInt(termination) > 0)
            .map(termination -> termination.words() + " " + count.applyAsInt(termination))
            .collect(joining(", "));
    return counts.isEmpty() ? "none" : counts;
  }

  private static String row(String label, String text) {
    return format("%-9s%s", label, text);
  }
}
