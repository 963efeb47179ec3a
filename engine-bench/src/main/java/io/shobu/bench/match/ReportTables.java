package io.shobu.bench.match;

import static io.shobu.bench.match.Html.element;
import static io.shobu.bench.match.SummaryText.format;
import static io.shobu.bench.match.SummaryText.percent;

import io.shobu.bench.match.play.Ending;
import io.shobu.bench.match.play.EngineSpec;
import io.shobu.bench.stats.Elo;
import io.shobu.bench.stats.Pentanomial;
import io.shobu.rules.Side;
import java.util.ArrayList;
import java.util.List;

/** The report's tables. */
final class ReportTables {
  private final Scoreboard board;
  private final Plan plan;

  ReportTables(Scoreboard board) {
    this.board = board;
    plan = board.plan();
  }

  Html standings() {
    List<List<Object>> rows = new ArrayList<>();
    for (Standing standing : board.ranking()) {
      Pentanomial pairs = standing.pairs();
      rows.add(
          List.of(
              name(standing),
              element("b", Elo.signed(pairs.elo().value())),
              interval(pairs.elo()),
              percent(pairs.los()),
              standing.games().games(),
              result(standing.games()),
              pairs,
              warning(standing.forfeits()),
              format("%.1f", standing.meanTurnMillis())));
    }
    return Html.table(
        List.of(
            "Engine",
            "Elo against opponents",
            "95% interval",
            "LOS",
            "Games",
            "Score",
            "Pairs, 0 to 2 points",
            "Forfeits",
            "ms a turn"),
        rows);
  }

  Html crosstable() {
    List<Object> columns = new ArrayList<>(List.of("Against"));
    List<List<Object>> rows = new ArrayList<>();
    for (Standing standing : board.ranking()) {
      columns.add(name(standing));
      List<Object> row = new ArrayList<>(List.of(name(standing)));
      board.ranking().forEach(other -> row.add(result(standing.gamesAgainst(other.engine()))));
      rows.add(row);
    }
    return Html.table(columns, rows);
  }

  Html byColour() {
    List<List<Object>> rows = new ArrayList<>();
    for (Standing standing : board.ranking()) {
      rows.add(
          List.of(
              name(standing),
              result(standing.gamesAs(Side.BLACK)),
              result(standing.gamesAs(Side.WHITE))));
    }
    rows.add(
        List.of("All games", result(board.gamesOf(Side.BLACK)), result(board.gamesOf(Side.WHITE))));
    return Html.table(List.of("Engine", "As Black", "As White"), rows);
  }

  Html byEnding() {
    List<Object> columns = new ArrayList<>(List.of("Ending", "Games"));
    board.ranking().forEach(standing -> columns.add("Lost by " + name(standing)));
    List<List<Object>> rows = new ArrayList<>();
    for (Ending ending : Ending.values()) {
      if (board.gamesEndedBy(ending) > 0) {
        List<Object> row = new ArrayList<>(List.of(ending.words(), board.gamesEndedBy(ending)));
        board.ranking().forEach(standing -> row.add(losses(standing, ending)));
        rows.add(row);
      }
    }
    return Html.table(columns, rows);
  }

  Html engines() {
    List<List<Object>> rows = new ArrayList<>();
    for (EngineSpec engine : plan.engines()) {
      List<String> options = new ArrayList<>();
      engine.options().forEach((name, value) -> options.add(name + "=" + value));
      rows.add(
          List.of(
              engine.name(),
              element("code", String.join(" ", engine.command())),
              element("code", String.join(", ", options)),
              engine.protocol().key(),
              engine.pace(),
              engine.pace().isTimed() ? engine.marginMillis() + " ms" : ""));
    }
    return Html.table(List.of("Engine", "Command", "Options", "Protocol", "Pace", "Margin"), rows);
  }

  static String interval(Elo elo) {
    return elo.interval().replace(", ", " to ");
  }

  private String name(Standing standing) {
    return plan.name(standing.engine());
  }

  private static Object losses(Standing standing, Ending ending) {
    if (ending.isDraw()) {
      return element("span class='muted'", "drawn");
    }
    return ending.isForfeit() ? warning(standing.lossesBy(ending)) : standing.lossesBy(ending);
  }

  private static Html warning(int count) {
    return element(count > 0 ? "b class='bad'" : "span", count);
  }

  /** The score, over a bar of wins, draws and losses. */
  private static Html result(Tally tally) {
    if (tally.games() == 0) {
      return element("span class='muted'", "\u2014");
    }
    return element(
        "div class='result'",
        element("b", percent(tally.score())),
        " ",
        element("span class='muted'", tally),
        element(
            "div class='bar'",
            element("i class='won' style='flex:" + tally.wins() + "'"),
            element("i class='drawn' style='flex:" + tally.draws() + "'"),
            element("i class='lost' style='flex:" + tally.losses() + "'")));
  }
}
