package io.shobu.bench.cli;

import com.google.common.util.concurrent.Uninterruptibles;
import io.shobu.bench.cluster.Clusters;
import io.shobu.bench.match.BatchRunner;
import io.shobu.bench.match.LocalRunner;
import io.shobu.bench.match.Match;
import io.shobu.bench.match.Notices;
import io.shobu.bench.match.config.MatchConfig;
import io.shobu.bench.match.config.OpeningBook;
import io.shobu.bench.match.game.GameSettings;
import io.shobu.bench.stats.Sprt;
import io.shobu.protocol.console.Terminal;
import io.shobu.rules.DrawRules;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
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
      "Run the same command again to resume it."
    },
    footerHeading = "%nExample:%n",
    footer = {
      "  shobu-bench match --engine name=new,cmd=bin/shobu \\",
      "    --engine name=old,cmd=../old/bin/shobu --tc 1+0.01 --out runs/new-old"
    })
public final class MatchCommand implements Callable<Integer> {
  private static final int USUAL_PAIRS = 100;
  private static final int USUAL_SPRT_PAIRS = 100_000;
  private static final Duration TIME_TO_WRITE_REPORT = Duration.ofMinutes(1);

  @SuppressWarnings("NullAway.Init") // Set by picocli.
  @Spec
  private CommandSpec spec;

  @Mixin private final EngineOptions engines = new EngineOptions();
  @Mixin private final SprtOptions test = new SprtOptions();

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
      description = "One position a line, as SFEN or in the line dialect (default: built in).")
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

  @Option(
      names = "--cluster",
      paramLabel = "MASTER",
      description = "Play on Spark, a game to a core: spark://HOST:PORT, or local[N] to try it.")
  private @Nullable String master;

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

  /** For picocli. */
  public MatchCommand() {}

  @Override
  public Integer call() throws IOException, InterruptedException {
    Notices notices = new Notices(spec.commandLine().getErr(), Terminal.showsErrors());
    MatchConfig config = config();
    BatchRunner runner = runner(config, notices);
    try (Match match = Match.open(config, out, notices)) {
      playUntilSignalled(match, runner);
      return match.isFinished() ? ExitCode.OK : ExitCode.SOFTWARE;
    }
  }

  private MatchConfig config() throws IOException {
    EngineOptions.checkMillis("--start-timeout", startTimeout, 1);
    Optional<Sprt> sprt = test.sprt();
    int usualPairs = sprt.isPresent() ? USUAL_SPRT_PAIRS : USUAL_PAIRS;
    return new MatchConfig(
        new GameSettings(engines.engines(), repetitions, maxTurns, startTimeout),
        gauntlet,
        pairs == null ? usualPairs : pairs,
        openings == null ? OpeningBook.standard() : OpeningBook.read(openings),
        seed,
        sprt.orElse(null));
  }

  private BatchRunner runner(MatchConfig config, Notices notices) {
    if (master != null) {
      if (concurrency != 1) {
        notices.warn("--concurrency has no effect with --cluster, which uses all its cores");
      }
      return Clusters.at(master, notices::warn).runner(config.settings());
    }
    BatchRunner runner = new LocalRunner(concurrency, notices::warn);
    int cores = Runtime.getRuntime().availableProcessors();
    if (concurrency > cores
        && config.settings().engines().stream()
            .anyMatch(engine -> engine.timeControl().isTimed())) {
      notices.warn(concurrency + " games at a time on " + cores + " cores may lose on time");
    }
    return runner;
  }

  /** On Ctrl-C, holds the JVM up until the engines are gone and the results are written. */
  private void playUntilSignalled(Match match, BatchRunner runner)
      throws IOException, InterruptedException {
    CountDownLatch done = new CountDownLatch(1);
    Thread hook =
        new Thread(
            () -> {
              runner.abort();
              boolean unused = Uninterruptibles.awaitUninterruptibly(done, TIME_TO_WRITE_REPORT);
            });
    Runtime.getRuntime().addShutdownHook(hook);
    try {
      match.play(runner, game -> {});
      print(match);
    } finally {
      done.countDown();
      try {
        Runtime.getRuntime().removeShutdownHook(hook);
      } catch (IllegalStateException shuttingDown) {
        // The hook is running, and may now finish.
      }
    }
  }

  private void print(Match match) {
    PrintWriter stdout = spec.commandLine().getOut();
    match.summary().forEach(stdout::println);
    if (!match.isFinished()) {
      stdout.println("Stopped. Run the same command to go on.");
    }
    stdout.flush();
  }
}
