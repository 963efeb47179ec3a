package io.shobu.protocol.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.shobu.book.BookTurn;
import io.shobu.rules.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A position's book turns in writing, for people or for programs. */
final class BookReport {
  private static final int JSON_VERSION = 1;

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

  static String json(Position position, List<BookTurn> turns) {
    ObjectNode json = JsonNodeFactory.instance.objectNode();
    json.put("version", JSON_VERSION);
    json.put("position", position.toString());
    json.put("bestTurn", turns.isEmpty() ? null : turns.get(0).turn().toString());
    ArrayNode lines = json.putArray("lines");
    for (BookTurn turn : turns) {
      ObjectNode entry = lines.addObject();
      entry.put("turn", turn.turn().toString());
      entry.put("depth", turn.depth());
      entry.put("variations", turn.variations());
      AnalysisReport.put(entry, turn.line());
    }
    return json.toString();
  }
}
