package io.shobu.bench.cli;

import com.google.common.util.concurrent.Uninterruptibles;
import io.shobu.bench.match.Tournament;
import io.shobu.bench.match.TournamentBuilder;
import io.shobu.bench.match.TournamentResult;
import io.shobu.console.Subcommand;
import io.shobu.console.Terminal;
import io.shobu.rules.DrawRules;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;

/** {@code shobu-bench match}. */
@Command(
    name = "match",
    sortOptions = false,
    abbreviateSynopsis = true,
    description = {
      "Plays a match or a tournament between engines, and says which is stronger.",
      "Run the same command, or --out alone, to resume it. More --pairs or engines extend it."
    },
    footerHeading = "%nExample:%n",
    footer = {
      "  shobu-bench match --engine name=new,cmd=bin/shobu \\",
      "    --engine name=old,cmd=../old/bin/shobu --tc 1+0.01 --out runs/new-old"
    })
public final class MatchCommand extends Subcommand {
  private static final Duration TIME_TO_WRITE_REPORT = Duration.ofMinutes(1);

  @SuppressWarnings("NullAway.Init") // Set by picocli.
  @Option(
      names = "--config",
      paramLabel = "FILE",
      description =
          "These options as TOML, with paths relative to the file. The command line overrides it.")
  private @Nullable Path config;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "The folder for the games, results and report. Alone, it resumes that match.")
  private @Nullable Path out;

  // The library reads the options from here on as text, and has their defaults.
  @Mixin final EngineOptions engines = new EngineOptions();
  @Mixin final SprtOptions test = new SprtOptions();

  @Option(
      names = "--pairs",
      paramLabel = "N",
      description =
          "Colour-swapped pairs of games between each two engines (default: 100, or at most"
              + " 100000 with --sprt).")
  @Nullable Integer pairs;

  @Option(
      names = "--gauntlet",
      description = "The first engine meets each of the others, instead of all meeting all.")
  boolean gauntlet;

  @Option(
      names = "--openings",
      paramLabel = "FILE",
      description = "One opening a line: a position, turns, or both (default: built in).")
  @Nullable Path openings;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Decides the order of the openings (default: ${DEFAULT-VALUE}).")
  long seed = 1;

  @Option(
      names = "--concurrency",
      paramLabel = "N",
      description = "Games at a time; each needs a core (default: ${DEFAULT-VALUE}).")
  int concurrency = 1;

  @Mixin final ClusterOption cluster = new ClusterOption();

  @Option(
      names = "--repetitions",
      paramLabel = "N",
      description = "Draw at this occurrence of a position; 0 never (default: ${DEFAULT-VALUE}).")
  int repetitions = DrawRules.standard().repetitions();

  @Option(
      names = "--max-turns",
      paramLabel = "N",
      description = "Draw after this many turns; 0 never (default: ${DEFAULT-VALUE}).")
  int maxTurns = DrawRules.standard().maxTurns();

  @Option(
      names = "--start-timeout",
      paramLabel = "MS",
      description = "How long an engine may take to get ready (default: ${DEFAULT-VALUE}).")
  long startTimeout = 30_000;

  @Option(
      names = "--anchor",
      paramLabel = "NAME[=ELO]",
      description = "Fix this engine's rating, at 0 or at ELO (default: the ratings average 0).")
  @Nullable String anchor;

  @Option(
      names = "--mix",
      paramLabel = "NAME",
      description = "Count this engine's new games with its old ones, though it has changed.")
  List<String> mixed = new ArrayList<>();

  @Option(
      names = "--replay",
      paramLabel = "NAME",
      description = "Play this engine's games again. The old ones move to replaced/.")
  List<String> replayed = new ArrayList<>();

  @Option(
      names = "--withdraw",
      paramLabel = "NAME",
      description = "Give this engine no more games. Those that it has played still count.")
  List<String> withdrawn = new ArrayList<>();

  @Option(names = "--title", paramLabel = "TEXT", description = "For the report and games.pgn.")
  @Nullable String title;

  @Option(
      names = "--details",
      description = "Show the commands, and all that forfeits quote, in the report and games.pgn.")
  boolean details;

  @Override
  public Integer call() throws IOException, InterruptedException {
    try (Tournament match = settings().open()) {
      playUntilSignalled(match);
      return match.result().isFinished() ? ExitCode.OK : ExitCode.SOFTWARE;
    }
  }

  private TournamentBuilder settings() throws IOException {
    Map<String, List<String>> given = new LinkedHashMap<>();
    for (OptionSpec option : commandLine().getParseResult().matchedOptionsSet()) {
      if (!option.inherited()) {
        given.put(option.longestName().substring("--".length()), values(option));
      }
    }
    given.remove("config");
    TournamentBuilder settings = Tournament.builder();
    if (config != null) {
      settings.config(config);
    } else if (out != null && !given.containsKey("engine")) {
      settings.resume(out);
    }
    return settings.options(given);
  }

  private static List<String> values(OptionSpec option) {
    if (option.getValue() instanceof List<?> list) {
      List<String> values = list.stream().map(String::valueOf).toList();
      // The words after one option make one value.
      return option.arity().max() > 1 ? List.of(String.join(" ", values)) : values;
    }
    return List.of(Objects.toString(option.getValue()));
  }

  /** On Ctrl-C, holds the JVM up until the engines are gone and the results are written. */
  private void playUntilSignalled(Tournament match) throws IOException, InterruptedException {
    CountDownLatch done = new CountDownLatch(1);
    Thread hook =
        new Thread(
            () -> {
              match.stop();
              boolean unused = Uninterruptibles.awaitUninterruptibly(done, TIME_TO_WRITE_REPORT);
            });
    Runtime.getRuntime().addShutdownHook(hook);
    try {
      Notices notices = new Notices(err(), Terminal.showsErrors());
      print(new MatchConsole(match, notices).play());
    } finally {
      done.countDown();
      try {
        Runtime.getRuntime().removeShutdownHook(hook);
      } catch (IllegalStateException shuttingDown) {
        // The hook is running, and may now finish.
      }
    }
  }

  private void print(TournamentResult result) {
    PrintWriter stdout = out();
    result.toString().lines().forEach(stdout::println);
    stdout.println("Report: " + result.report());
    if (!result.isFinished()) {
      Path folder = Objects.requireNonNullElse(result.report().getParent(), Path.of("."));
      stdout.println(
          (result.setAside().isEmpty()
                  ? "Stopped."
                  : "Mend " + String.join(", ", result.setAside().keySet()) + ".")
              + (replayed.isEmpty() ? " Run the same command to go on, or: " : " To go on: ")
              + "shobu-bench match --out "
              + folder);
    }
    stdout.flush();
  }
}
