package io.shobu.bench.cli;

import com.google.common.primitives.Doubles;
import com.google.common.util.concurrent.Uninterruptibles;
import io.shobu.bench.match.Tournament;
import io.shobu.bench.match.TournamentBuilder;
import io.shobu.bench.match.TournamentResult;
import io.shobu.console.Terminal;
import io.shobu.rules.DrawRules;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code shobu-bench match}. */
@Command(
    name = "match",
    sortOptions = false,
    abbreviateSynopsis = true,
    description = {
      "Plays a match or a tournament between engines, and says which is stronger.",
      "Run the same command again to resume it, or with more --pairs to extend it."
    },
    footerHeading = "%nExample:%n",
    footer = {
      "  shobu-bench match --engine name=new,cmd=bin/shobu \\",
      "    --engine name=old,cmd=../old/bin/shobu --tc 1+0.01 --out runs/new-old"
    })
public final class MatchCommand implements Callable<Integer> {
  private static final Duration TIME_TO_WRITE_REPORT = Duration.ofMinutes(1);

  @SuppressWarnings("NullAway.Init") // Set by picocli.
  @Spec
  private CommandSpec spec;

  @Mixin private final EngineOptions engines = new EngineOptions();
  @Mixin private final SprtOptions test = new SprtOptions();
  @Mixin private final AdjudicationOptions adjudication = new AdjudicationOptions();

  @SuppressWarnings("NullAway.Init") // Set by picocli.
  @Option(
      names = "--out",
      paramLabel = "DIR",
      required = true,
      description = "The folder for games/, summary.json and report.html.")
  private Path out;

  @Option(
      names = "--pairs",
      paramLabel = "N",
      description =
          "Colour-swapped pairs of games between each two engines (default: 100, or at most"
              + " 100000 with --sprt).")
  private @Nullable Integer pairs;

  @Option(
      names = "--gauntlet",
      description = "The first engine meets each of the others, instead of all meeting all.")
  private boolean gauntlet;

  @Option(
      names = "--openings",
      paramLabel = "FILE",
      description = "One opening a line: a position, turns, or both (default: built in).")
  private @Nullable Path openings;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Decides the order of the openings (default: ${DEFAULT-VALUE}).")
  private long seed = 1;

  @Option(
      names = "--concurrency",
      paramLabel = "N",
      description = "Games at a time; each needs a core (default: ${DEFAULT-VALUE}).")
  private int concurrency = 1;

  @Mixin private final ClusterOption cluster = new ClusterOption();

  @Option(
      names = "--repetitions",
      paramLabel = "N",
      description = "Draw at this occurrence of a position; 0 never (default: ${DEFAULT-VALUE}).")
  private int repetitions = DrawRules.standard().repetitions();

  @Option(
      names = "--max-turns",
      paramLabel = "N",
      description = "Draw after this many turns; 0 never (default: ${DEFAULT-VALUE}).")
  private int maxTurns = DrawRules.standard().maxTurns();

  @Option(
      names = "--start-timeout",
      paramLabel = "MS",
      description = "How long an engine may take to get ready (default: ${DEFAULT-VALUE}).")
  private long startTimeout = 30_000;

  @Option(
      names = "--anchor",
      paramLabel = "NAME[=ELO]",
      description = "Fix this engine's rating, at 0 or at ELO (default: the ratings average 0).")
  private @Nullable String anchor;

  @Option(
      names = "--mix",
      paramLabel = "NAME",
      description = "Count this engine's new games with its old ones, though it has changed.")
  private List<String> mixed = new ArrayList<>();

  /** For picocli. */
  public MatchCommand() {}

  @Override
  public Integer call() throws IOException, InterruptedException {
    try (Tournament match = settings().open(out)) {
      playUntilSignalled(match);
      return match.result().isFinished() ? ExitCode.OK : ExitCode.SOFTWARE;
    }
  }

  private TournamentBuilder settings() {
    TournamentBuilder settings =
        Tournament.builder()
            .seed(seed)
            .concurrency(concurrency)
            .drawRules(DrawRules.of(repetitions, maxTurns))
            .startTimeout(Duration.ofMillis(startTimeout));
    engines.addTo(settings);
    test.sprt()
        .ifPresent(
            sprt ->
                settings.sprt(sprt.elo0(), sprt.elo1(), sprt.alpha(), sprt.beta(), sprt.model()));
    adjudication.addTo(settings);
    Optional.ofNullable(pairs).ifPresent(settings::pairs);
    Optional.ofNullable(openings).ifPresent(settings::openings);
    cluster.master().ifPresent(settings::cluster);
    mixed.forEach(settings::mix);
    if (gauntlet) {
      settings.gauntlet();
    }
    if (anchor != null) {
      // A name may hold an equals sign too.
      int sign = anchor.lastIndexOf('=');
      Double rating = sign < 0 ? null : Doubles.tryParse(anchor.substring(sign + 1).strip());
      settings.anchor(
          rating == null ? anchor : anchor.substring(0, sign).strip(), rating == null ? 0 : rating);
    }
    return settings;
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
      print(
          MatchConsole.play(
              match, new Notices(spec.commandLine().getErr(), Terminal.showsErrors())));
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
    PrintWriter stdout = spec.commandLine().getOut();
    result.toString().lines().forEach(stdout::println);
    stdout.println("Report: " + result.report());
    if (!result.isFinished()) {
      stdout.println("Stopped. Run the same command to go on.");
    }
    stdout.flush();
  }
}
