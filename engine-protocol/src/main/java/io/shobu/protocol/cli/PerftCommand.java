package io.shobu.protocol.cli;

import static io.shobu.BadInputException.checkInput;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Stopwatch;
import com.google.common.util.concurrent.Futures;
import io.shobu.console.ProgressLine;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.rules.Turn;
import io.shobu.search.Engine;
import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code shobu perft}. */
@Command(name = "perft", description = "Count the ways to play a number of turns.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class PerftCommand implements Callable<Integer> {
  /** Deeper than any position with a choice of turns can be counted in a lifetime. */
  private static final int MAX_DEPTH = 20;

  @Spec private CommandSpec spec;
  @Mixin private PositionOption position;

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
    PrintWriter out = spec.commandLine().getOut();
    Stopwatch stopwatch = Stopwatch.createStarted();
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    try {
      long nodes = depth == 0 ? 1 : countByFirstTurn(pool, out);
      long millis = stopwatch.elapsed().toMillis();
      out.println("nodes " + nodes + " time " + millis);
    } finally {
      pool.shutdownNow();
    }
    return ExitCode.OK;
  }

  private long countByFirstTurn(ExecutorService pool, PrintWriter out) {
    Position start = position.get();
    // The count of turns played makes no difference, except that a full one would stop play.
    Position root =
        Position.of(start.bits(Side.BLACK), start.bits(Side.WHITE), start.sideToMove(), 0);
    List<Turn> turns = root.legalTurns();
    List<Future<Long>> counts =
        turns.stream().map(turn -> pool.submit(() -> root.play(turn).perft(depth - 1))).toList();
    long total = 0;
    for (int i = 0; i < turns.size(); i++) {
      long count;
      try (ProgressLine progress = new ProgressLine(spec.commandLine().getErr())) {
        progress.show(i + " of " + turns.size() + " first turns counted");
        count = requireNonNull(Futures.getUnchecked(counts.get(i)));
      }
      total += count;
      if (divide) {
        out.println(turns.get(i) + " " + count);
      }
    }
    return total;
  }
}
