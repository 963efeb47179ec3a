package io.shobu.protocol.cli;

import static java.util.stream.Collectors.joining;

import io.shobu.book.BookTurn;
import io.shobu.rules.Turn;
import io.shobu.search.Analysis;
import io.shobu.search.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A position's best lines as a table, for people. */
final class LineTables {
  /** More turns than these would not fit on a line of 100 columns. */
  private static final int TURNS_SHOWN = 6;

  private static final int BOOK_TURNS_SHOWN = 4;

  private LineTables() {}

  static List<String> analysis(Analysis analysis) {
    if (analysis.lines().isEmpty()) {
      return List.of("There is no turn to play.");
    }
    List<String> rows = new ArrayList<>(List.of("  #       score   win  line"));
    for (Line line : analysis.lines()) {
      rows.add(
          String.format(
              Locale.ROOT,
              "%3d  %10s  %3.0f%%  %s",
              rows.size(),
              line.score(),
              100 * line.score().winChance(),
              firstTurns(line, TURNS_SHOWN)));
    }
    rows.add("");
    rows.add(
        String.format(
            Locale.ROOT,
            "Depth %d, %,d nodes in %,d ms. Scores are for the side to move.",
            analysis.depth(),
            analysis.nodes(),
            analysis.time().toMillis()));
    return rows;
  }

  static List<String> book(List<BookTurn> turns) {
    if (turns.isEmpty()) {
      return List.of("This position is not in the book.");
    }
    List<String> rows = new ArrayList<>(List.of("  #       score   win  depth  variations  line"));
    for (BookTurn turn : turns) {
      rows.add(
          String.format(
              Locale.ROOT,
              "%3d  %10s  %3.0f%%  %5d  %,10d  %s",
              rows.size(),
              turn.score(),
              100 * turn.score().winChance(),
              turn.depth(),
              turn.variations(),
              firstTurns(turn.line(), BOOK_TURNS_SHOWN)));
    }
    rows.add("");
    rows.add("Scores are for the side to move. Each turn stands for its twin and its images too.");
    return rows;
  }

  /** The start of a line, with dots if it goes on. */
  private static String firstTurns(Line line, int count) {
    return line.turns().stream()
        .limit(count)
        .map(Turn::toString)
        .collect(joining(" ", "", line.turns().size() > count ? " ..." : ""));
  }
}
