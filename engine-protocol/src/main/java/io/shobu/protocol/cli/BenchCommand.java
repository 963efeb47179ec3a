package io.shobu.protocol.cli;

import com.google.common.collect.ImmutableList;
import io.shobu.console.Subcommand;
import io.shobu.rules.Position;
import io.shobu.search.Analysis;
import io.shobu.search.Engine;
import io.shobu.search.Limits;
import java.io.PrintWriter;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

/** {@code shobu bench}, whose count of nodes is a fingerprint of the search. */
@Command(name = "bench", description = "Search fixed positions, and print the nodes and the speed.")
public final class BenchCommand extends Subcommand {
  private static final int DEFAULT_DEPTH = 17;
  private static final double NANOS_PER_SECOND = 1e9;

  /** Openings, middle games and endings. */
  private static final ImmutableList<String> POSITIONS =
      ImmutableList.of(
          "WWWW/4/4/BBBB|WWWW/4/4/BBBB|WWWW/4/4/BBBB|WWWW/4/4/BBBB b 0",
          "W1WW/1W2/4/BBBB|WWWW/4/2B1/B1BB|WWWW/4/3B/BB1B|W1WW/1W2/4/BBBB b 2",
          "BWWW/4/4/B1BB|WWWW/B3/4/BB1B|WWWW/4/4/BBBB|W1WW/B1W1/4/1BBB w 3",
          "WWWW/4/1B2/BB1B|WW1W/4/2WB/BBB1|WW1W/4/B1W1/1BBB|WWWW/4/2B1/BBB1 w 3",
          "W1WW/1W1B/4/BBB1|W1WW/B3/1W2/BB1B|W1WW/B3/1W2/BB1B|WWWW/1B2/4/B1BB b 4",
          "W1W1/2W1/1B2/B1B1|1WW1/W3/2BB/1B2|W2W/1W2/2B1/BB2|WW2/2W1/1B2/2BB b 14",
          "1W1W/1W2/2B1/B2B|W1W1/4/1BB1/3B|2WW/1W2/B3/1B2|W3/1WW1/3B/BB2 w 17",
          "W3/2W1/1B2/3B|1W1W/4/2B1/B3|2W1/1W2/4/B1B1|W2W/4/1BB1/4 b 26",
          "3W/4/1B2/B3|W3/2W1/4/1B2|1W1W/4/4/2B1|W3/4/2B1/3B w 35",
          "3W/4/4/B3|W3/4/4/3B|3W/4/4/B3|W3/4/4/3B b 60");

  @Option(names = "--depth", paramLabel = "N", description = "Default: " + DEFAULT_DEPTH + ".")
  private int depth = DEFAULT_DEPTH;

  @Override
  public Integer call() {
    Limits limits = Limits.depth(depth);
    PrintWriter out = out();
    long nodes = 0;
    long nanos = 0;
    try (Engine engine = Engine.builder().build()) {
      engine.warmUp();
      for (String position : POSITIONS) {
        engine.newGame();
        Analysis analysis = engine.search(Position.parse(position), limits);
        nodes += analysis.nodes();
        nanos += analysis.time().toNanos();
        out.println(
            String.format(
                Locale.ROOT,
                "%-76s %s %10s %9d",
                position,
                analysis.bestTurn().orElseThrow(),
                analysis.score(),
                analysis.nodes()));
      }
    }
    out.println(nodes + " nodes " + (long) (nodes * NANOS_PER_SECOND / nanos) + " nps");
    return ExitCode.OK;
  }
}
