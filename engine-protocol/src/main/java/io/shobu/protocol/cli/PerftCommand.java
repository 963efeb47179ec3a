package io.shobu.protocol.cli;

import static io.shobu.BadInputException.checkInput;
import static io.shobu.protocol.ugi.PerftCount.MAX_DEPTH;

import com.google.common.base.Stopwatch;
import io.shobu.console.ProgressLine;
import io.shobu.console.Subcommand;
import io.shobu.protocol.ugi.PerftCount;
import io.shobu.rules.Turn;
import io.shobu.search.Engine;
import java.util.List;
import java.util.function.ObjLongConsumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code shobu perft}. */
@Command(name = "perft", description = "Count the ways to play a number of turns.")
public final class PerftCommand extends Subcommand {
  @Mixin private PositionOption position = new PositionOption();

  @Parameters(paramLabel = "DEPTH", description = "How many turns, of both sides together.")
  private int depth;

  @Option(names = "--divide", description = "Also print the count after each first turn.")
  private boolean divide;

  @Option(names = "--threads", paramLabel = "N", description = "Default: 1.")
  private int threads = 1;

  @Override
  public Integer call() {
    checkInput(
        depth >= 0 && depth <= MAX_DEPTH, "DEPTH must be from 0 to %s, not %s", MAX_DEPTH, depth);
    checkInput(
        threads >= 1 && threads <= Engine.MAX_THREADS,
        "--threads must be from 1 to %s, not %s",
        Engine.MAX_THREADS,
        threads);
    Stopwatch stopwatch = Stopwatch.createStarted();
    long nodes = depth == 0 ? 1 : countByFirstTurn();
    long millis = stopwatch.elapsed().toMillis();
    out().println("nodes " + nodes + " time " + millis);
    return ExitCode.OK;
  }

  private long countByFirstTurn() {
    List<Turn> turns = position.get().legalTurns();
    try (ProgressLine progress = new ProgressLine(err())) {
      progress.show("counting");
      ObjLongConsumer<Turn> print =
          (turn, count) -> {
            if (divide) {
              progress.show("");
              out().println(turn + " " + count);
            }
            progress.show(turns.indexOf(turn) + 1 + " of " + turns.size() + " first turns counted");
          };
      return PerftCount.divide(position.get(), depth, threads, () -> false, print).orElseThrow();
    }
  }
}
