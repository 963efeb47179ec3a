package io.shobu.protocol.cli;

import static io.shobu.BadInputException.checkInput;

import io.shobu.coach.Reviewer;
import io.shobu.coach.TurnReview;
import io.shobu.console.CommandLines;
import io.shobu.console.ProgressLine;
import io.shobu.protocol.json.Reports;
import io.shobu.record.SavedGame;
import io.shobu.record.SavedGames;
import io.shobu.rules.Game;
import io.shobu.search.Engine;
import io.shobu.search.Limits;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code shobu review}. */
@Command(
    name = "review",
    description = "Go through a saved game: win chances, mistakes, better turns and why.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class ReviewCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "FILE", description = "A saved game in any format.")
  private Path file;

  @Option(
      names = "--time",
      paramLabel = "MS",
      description = "Limit each search by time, so that results may vary from run to run.")
  private @Nullable Long millis;

  @Option(
      names = "--nodes",
      paramLabel = "N",
      description = "For each search; a turn usually takes two. Default: 200000.")
  private @Nullable Long nodes;

  @Option(names = "--threads", paramLabel = "N", description = "Default: 1.")
  private int threads = 1;

  @Option(names = "--json", description = "Print one JSON object instead.")
  private boolean json;

  @Override
  public Integer call() throws IOException {
    checkInput(millis == null || millis >= 0, "--time cannot be negative: %s", millis);
    checkInput(nodes == null || nodes >= 0, "--nodes cannot be negative: %s", nodes);
    SavedGame saved = SavedGames.read(file);
    CommandLines.printNotices(spec.commandLine(), file, saved.notices());
    Game game = saved.game();
    PrintWriter out = spec.commandLine().getOut();
    try (Engine engine =
        Engine.builder().threads(threads).drawRules(Reviewer.drawRulesOf(game)).build()) {
      if (json) {
        out.println(Reports.review(saved, review(engine, game, turn -> {})));
      } else {
        out.println(ReviewReport.HEADING);
        List<TurnReview> turns =
            review(engine, game, turn -> out.println(ReviewReport.row(game, turn)));
        ReviewReport.summary(saved, turns).forEach(out::println);
      }
    }
    out.flush();
    return ExitCode.OK;
  }

  private List<TurnReview> review(Engine engine, Game game, Consumer<TurnReview> print) {
    try (ProgressLine progress = new ProgressLine(spec.commandLine().getErr())) {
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
