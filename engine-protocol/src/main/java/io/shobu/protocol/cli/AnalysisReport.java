package io.shobu.protocol.cli;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.shobu.rules.Outcome;
import io.shobu.rules.Position;
import io.shobu.rules.Turn;
import io.shobu.search.Analysis;
import io.shobu.search.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** An analysis in writing, for people or for programs. */
final class AnalysisReport {
  private static final int JSON_VERSION = 1;

  /** More turns than this would not fit on a line of 100 columns. */
  private static final int TURNS_SHOWN = 6;

  private AnalysisReport() {}

  static List<String> table(Analysis analysis) {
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

  static String json(Position position, Analysis analysis) {
    ObjectNode json = JsonNodeFactory.instance.objectNode();
    json.put("version", JSON_VERSION);
    json.put("position", position.toString());
    json.put("outcome", position.outcome().map(Outcome::toString).orElse(null));
    json.put("bestTurn", analysis.bestTurn().map(Turn::toString).orElse(null));
    json.put("depth", analysis.depth());
    json.put("nodes", analysis.nodes());
    json.put("timeMs", analysis.time().toMillis());
    ArrayNode lines = json.putArray("lines");
    for (Line line : analysis.lines()) {
      put(lines.addObject(), line);
    }
    return json.toString();
  }

  /** The start of a line, with dots if it goes on. */
  static String firstTurns(Line line, int count) {
    return line.turns().stream()
        .limit(count)
        .map(Turn::toString)
        .collect(joining(" ", "", line.turns().size() > count ? " ..." : ""));
  }

  static void put(ObjectNode json, Line line) {
    ScoreJson.put(json.putObject("score"), line.score());
    ArrayNode turns = json.putArray("turns");
    line.turns().forEach(turn -> turns.add(turn.toString()));
  }
}
