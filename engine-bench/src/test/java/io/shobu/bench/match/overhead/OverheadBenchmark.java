package io.shobu.bench.match.overhead;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import io.shobu.bench.match.FinishedGame;
import io.shobu.bench.match.Player;
import io.shobu.bench.match.TimeControl;
import io.shobu.bench.match.Tournament;
import io.shobu.bench.match.TournamentBuilder;
import io.shobu.rules.DrawRules;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryType;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;

/**
 * Plays 10,000 games between two {@link InstantEngine} processes, and prints the time a turn and
 * the live heap after each 1,000. The time is all of the wall clock's, with the engines' own work
 * and the saving of games, so it is an upper bound on the runner's overhead.
 */
public final class OverheadBenchmark {
  private static final int GAMES = 10_000;
  private static final int GAMES_A_ROW = 1_000;

  /** As long as a real game, so that the cost of each game is spread over as few turns. */
  private static final int TURNS = 22;

  private static final Duration TIMEOUT = Duration.ofMinutes(1);

  private long rowStart = System.nanoTime();
  private int games;
  private long turns;
  private long microsOnClocks;

  private OverheadBenchmark() {}

  /** Runs the benchmark in a temporary folder. */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    // A failed lookup opens every jar now, or their indexes would look like growth later.
    URL unused = ClassLoader.getSystemResource("no such resource");
    Path folder = Files.createTempDirectory("shobu-overhead");
    TournamentBuilder settings =
        Tournament.builder()
            .add(engine("a"))
            .add(engine("b"))
            .timeControl(TimeControl.clock("60+1"))
            .timeout(TIMEOUT)
            .drawRules(DrawRules.of(0, TURNS))
            .pairs(GAMES / 2);
    try (Tournament match = settings.open(folder)) {
      OverheadBenchmark benchmark = new OverheadBenchmark();
      System.out.println("games  ms a turn  of it on the engines' clocks  live heap, KiB");
      match.play(benchmark::count);
      System.out.printf(
          Locale.ROOT,
          "report: %.1f MB in %.1f s; heap limit %d MiB%n",
          Files.size(folder.resolve("report.html")) / 1e6,
          (System.nanoTime() - benchmark.rowStart) / 1e9,
          Runtime.getRuntime().maxMemory() >> 20);
    } finally {
      MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
    }
  }

  private void count(FinishedGame game) {
    for (JsonNode micros :
        game.savedGame().extension("io.shobu.match").orElseThrow().path("micros")) {
      turns++;
      microsOnClocks += micros.asLong();
    }
    if (++games % GAMES_A_ROW == 0) {
      printRow();
    }
  }

  private void printRow() {
    double millis = (System.nanoTime() - rowStart) / 1e6;
    System.out.printf(
        Locale.ROOT,
        "%5d  %9.3f  %28.3f  %14d%n",
        games,
        millis / turns,
        microsOnClocks / 1e3 / turns,
        liveHeap() >> 10);
    turns = 0;
    microsOnClocks = 0;
    rowStart = System.nanoTime();
  }

  /** As the collector left it, since a thread may claim a large buffer straight afterwards. */
  private static long liveHeap() {
    ManagementFactory.getMemoryMXBean().gc();
    return ManagementFactory.getMemoryPoolMXBeans().stream()
        .filter(pool -> pool.getType() == MemoryType.HEAP)
        .mapToLong(pool -> pool.getCollectionUsage().getUsed())
        .sum();
  }

  private static Player engine(String name) {
    List<String> command =
        List.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:+UseSerialGC",
            "-cp",
            System.getProperty("java.class.path"),
            InstantEngine.class.getName());
    return Player.process(name, command);
  }
}
