package io.shobu.protocol.cli;

import io.shobu.book.BookTurn;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A position's book turns as a table, for people. */
final class BookReport {
  /** More turns than this would not fit on a line of 100 columns. */
  private static final int TURNS_SHOWN = 4;

  private BookReport() {}

  static List<String> table(List<BookTurn> turns) {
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
              AnalysisReport.firstTurns(turn.line(), TURNS_SHOWN)));
    }
    rows.add("");
    rows.add("Scores are for the side to move. Each turn stands for its twin and its images too.");
    return rows;
  }
}
