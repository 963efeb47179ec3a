package io.shobu.bench.match.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import com.samskivert.mustache.MustacheException;
import io.shobu.bench.match.game.PlayedGame;
import io.shobu.bench.match.results.Scoreboard;
import io.shobu.bench.match.store.MatchFolder;
import io.shobu.bench.text.BundledText;
import io.shobu.bench.text.Numbers;
import io.shobu.files.AtomicFiles;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.Base64;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Writes {@code report.html}, which needs no other file. The figures are plain markup, and only the
 * game viewer needs the script. Games are copied in from the folder one at a time.
 */
public final class Report {
  private Report() {}

  /** The report of a run that has ended, with every game. */
  public static void write(Scoreboard board, MatchFolder folder) throws IOException {
    write(ReportView.of(board, false), folder, folder.readAll(board.played()));
  }

  /** The report of a run that goes on, with these games. It reloads itself. */
  public static void writeLive(Scoreboard board, MatchFolder folder, Stream<PlayedGame> games)
      throws IOException {
    write(ReportView.of(board, true), folder, games);
  }

  private static void write(ReportView view, MatchFolder folder, Stream<PlayedGame> games)
      throws IOException {
    String script = BundledText.read(Report.class, "report.js");
    byte[] hash = Hashing.sha256().hashString(script, UTF_8).asBytes();
    Map<String, Object> inlined =
        Map.of(
            "script", script,
            "scriptHash", Base64.getEncoder().encodeToString(hash),
            "css", BundledText.read(Report.class, "report.css"),
            "gamesJson", games.map(game -> ReportGame.json(game, view.config())).iterator());
    AtomicFiles.write(
        folder.reportFile(), bytes -> fill(view, inlined, new OutputStreamWriter(bytes, UTF_8)));
  }

  private static void fill(ReportView view, Map<String, Object> inlined, Writer out)
      throws IOException {
    try {
      BundledText.compiler(Report.class)
          // The only fractions that the view leaves as numbers are Elo.
          .withFormatter(
              value -> value instanceof Double elo ? Numbers.signed(elo) : value.toString())
          .compile(BundledText.read(Report.class, "report.mustache"))
          .execute(view, inlined, out);
    } catch (MustacheException e) {
      throw e.getCause() instanceof IOException failure ? failure : new IOException(e);
    }
    out.flush();
  }
}
