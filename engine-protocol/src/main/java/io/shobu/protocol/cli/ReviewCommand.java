package io.shobu.protocol.cli;

import static io.shobu.BadInputException.checkInput;
import static java.util.Objects.requireNonNullElse;

import io.shobu.coach.Reviewer;
import io.shobu.coach.TurnReview;
import io.shobu.console.ProgressLine;
import io.shobu.console.Subcommand;
import io.shobu.protocol.json.Reports;
import io.shobu.record.AnnotatedGames;
import io.shobu.record.GameFormat;
import io.shobu.record.SavedGame;
import io.shobu.record.SavedGames;
import io.shobu.rules.Game;
import io.shobu.search.Engine;
import io.shobu.search.Limits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code shobu review}. */
@Command(
    name = "review",
    description = "Go through a saved game: win chances, mistakes, better turns and why.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class ReviewCommand extends Subcommand {

  @Parameters(paramLabel = "FILE", description = "A saved game in any format, or - for stdin.")
  private Path file;

  @Option(
      names = "--time",
      paramLabel = "MS",
      description = "Limit each search by time, so that results may vary from run to run.")
  private @Nullable Long millis;

  @Option(
      names = "--nodes",
      paramLabel = "N",
      description = "For each search and proof; a turn usually takes two of each. Default: 200000.")
  private @Nullable Long nodes;

  @Option(names = "--game", paramLabel = "N", description = "Which game of a collection, from 1.")
  private @Nullable Integer number;

  @Option(names = "--threads", paramLabel = "N", description = "Default: 1.")
  private int threads = 1;

  @Option(names = "--json", description = "Print one JSON object instead.")
  private boolean json;

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description =
          "Also write the game with glyphs, reasons and better lines, such as to a .pgn file.")
  private @Nullable Path annotated;

  @Override
  public Integer call() throws IOException {
    checkInput(millis == null || millis >= 0, "--time cannot be negative: %s", millis);
    checkInput(nodes == null || nodes >= 0, "--nodes cannot be negative: %s", nodes);
    if (annotated != null) {
      checkWritable(annotated);
    }
    SavedGame saved;
    try (GameFiles games =
        new GameFiles(file, requireNonNullElse(annotated, file), commandLine())) {
      saved = games.pick(number);
    }
    Game game = saved.game();
    List<TurnReview> turns;
    try (Engine engine =
        Engine.builder().threads(threads).drawRules(Reviewer.drawRulesOf(game)).build()) {
      if (json) {
        turns = review(engine, game, turn -> {});
        out().println(Reports.review(saved, turns));
      } else {
        out().println(ReviewReport.HEADING);
        turns = review(engine, game, turn -> out().println(ReviewReport.row(game, turn)));
        ReviewReport.summary(saved, turns).forEach(out()::println);
      }
    }
    out().flush();
    if (annotated != null) {
      SavedGames.write(AnnotatedGames.of(saved, turns), annotated);
    }
    return ExitCode.OK;
  }

  /** A review takes a while, so a bad name is refused before it. */
  private void checkWritable(Path output) throws IOException {
    var unused = GameFormat.of(output);
    Path folder = output.toAbsolutePath().getParent();
    checkInput(folder != null && Files.isDirectory(folder), "--out: there is no folder %s", folder);
    boolean isInput = Files.exists(output) && Files.exists(file) && Files.isSameFile(file, output);
    checkInput(
        number == null || !isInput, "--out would replace all the games of %s with one", file);
  }

  private List<TurnReview> review(Engine engine, Game game, Consumer<TurnReview> print) {
    try (ProgressLine progress = new ProgressLine(err())) {
      return reviewer(engine)
          .review(
              game,
              turn -> {
                progress.show("");
                print.accept(turn);
                progress.show(
                    "reviewed " + ReviewReport.number(game, turn) + " of " + game.length());
              });
    }
  }

  private Reviewer reviewer(Engine engine) {
    Limits limits = nodes == null ? Limits.infinite() : Limits.nodes(nodes);
    if (millis != null) {
      return Reviewer.of(
          engine, limits.withTime(Duration.ofMillis(millis)).withOverhead(Duration.ZERO));
    }
    return nodes == null ? Reviewer.of(engine) : Reviewer.of(engine, limits);
  }
}
