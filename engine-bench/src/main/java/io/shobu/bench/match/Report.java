package io.shobu.bench.match;

import static io.shobu.bench.match.Html.element;
import static io.shobu.bench.match.SummaryText.percent;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import io.shobu.bench.stats.Elo;
import io.shobu.bench.stats.Pentanomial;
import io.shobu.bench.stats.Sprt;
import io.shobu.protocol.io.AtomicFiles;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Writes {@code report.html}, which needs no other file. The figures are plain markup, and only the
 * game viewer needs the script. Games are copied in from the folder one at a time.
 */
final class Report {
  private static final Pattern SLOT = Pattern.compile("<!--(\\w+)-->");

  private final Scoreboard board;
  private final Plan plan;
  private final MatchFolder folder;
  private final String script = Bundled.text("report.js");

  private Report(Scoreboard board, MatchFolder folder) {
    this.board = board;
    this.plan = board.plan();
    this.folder = folder;
  }

  static void write(Scoreboard board, MatchFolder folder) throws IOException {
    AtomicFiles.write(
        folder.reportFile(),
        bytes -> new Report(board, folder).fill(new OutputStreamWriter(bytes, UTF_8)),
        AtomicFiles.Durability.SYNCED);
  }

  private void fill(Writer out) throws IOException {
    String template = Bundled.text("report.html");
    Matcher slots = SLOT.matcher(template);
    int done = 0;
    for (; slots.find(); done = slots.end()) {
      out.append(template, done, slots.start());
      switch (slots.group(1)) {
        case "head" -> out.append(head());
        case "results" -> out.append(results().markup());
        case "conditions" -> out.append(conditions().markup());
        case "games" -> writeGames(out);
        case "script" -> out.append("<script type=\"module\">" + script + "</script>");
        default -> throw new IllegalStateException("unknown slot " + slots.group());
      }
    }
    out.append(template, done, template.length()).flush();
  }

  private String head() {
    byte[] hash = Hashing.sha256().hashString(script, UTF_8).asBytes();
    return "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none';"
        + " style-src 'unsafe-inline'; script-src 'sha256-"
        + (Base64.getEncoder().encodeToString(hash) + "'\">")
        + element("title", SummaryText.title(plan)).markup()
        + element("style", new Html(Bundled.text("report.css"))).markup();
  }

  private void writeGames(Writer out) throws IOException {
    out.append("<script type=\"application/json\" id=\"games-data\">[");
    String separator = "\n";
    for (int index = 0; index < board.plannedGames(); index++) {
      if (board.has(index)) {
        out.append(separator).append(ReportGame.json(folder.read(index), plan));
        separator = ",\n";
      }
    }
    out.append("]</script>");
  }

  private Html results() {
    ReportTables tables = new ReportTables(board);
    List<Html> cards = new ArrayList<>();
    Sprt sprt = plan.sprt();
    if (!board.history().isEmpty()) {
      cards.add(section("Elo over time", ReportCharts.elo(board)));
      if (sprt != null) {
        cards.add(section("LLR over time", ReportCharts.llr(board, sprt)));
      }
    }
    // These two have a column for each engine.
    String card = plan.engines().size() == 2 ? "section" : "section class='wide'";
    cards.add(section("By colour", tables.byColour()));
    cards.add(element(card, element("h2", "Crosstable"), tables.crosstable()));
    cards.add(element(card, element("h2", "By ending"), tables.byEnding()));
    return Html.all(
        List.of(
            element(
                "header",
                element(
                    "p class='muted'", "Shobu " + plan.format() + ", " + SummaryText.extent(board)),
                element("h1", SummaryText.title(plan)),
                sprt == null
                    ? Html.NOTHING
                    : element("p", "SPRT: " + SummaryText.test(sprt, board))),
            plan.engines().size() == 2 ? headline() : Html.NOTHING,
            section("Standings", tables.standings()),
            element("div class='cards'", Html.all(cards))));
  }

  private Html headline() {
    Tally games = board.standing(0).games();
    Pentanomial pairs = board.standing(0).pairs();
    return element(
        "dl class='headline'",
        figure("Elo of " + plan.name(0), pairs.elo()),
        figure("Normalized Elo", pairs.normalizedElo()),
        figure("Score", percent(games.score()), games.toString()),
        figure("Likelihood of superiority", percent(pairs.los()), pairs.pairs() + " pairs"));
  }

  private Html conditions() {
    int repetitions = plan.conditions().repetitions();
    int maxTurns = plan.conditions().maxTurns();
    String text =
        ("Openings: " + plan.book().fingerprint() + ", in the order of seed " + plan.seed() + ".")
            + (repetitions == 0 ? "" : " Drawn when a position occurs " + repetitions + " times.")
            + (maxTurns == 0 ? "" : " Drawn after " + maxTurns + " turns.");
    return element(
        "section class='conditions'",
        element("h2", "Conditions"),
        new ReportTables(board).engines(),
        element("p class='muted'", text));
  }

  private static Html figure(String name, Elo elo) {
    return figure(name, Elo.signed(elo.value()), "95%: " + ReportTables.interval(elo));
  }

  private static Html figure(String name, String value, String note) {
    return element(
        "div", element("dt", name), element("dd", value), element("dd class='muted'", note));
  }

  private static Html section(String title, Html content) {
    return element("section", element("h2", title), content);
  }
}
