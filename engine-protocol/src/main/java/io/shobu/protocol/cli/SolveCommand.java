package io.shobu.protocol.cli;

import static io.shobu.BadInputException.checkInput;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Joiner;
import com.google.common.util.concurrent.Futures;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import io.shobu.console.ProgressLine;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.rules.Turn;
import io.shobu.search.Solution;
import io.shobu.search.Solver;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code shobu solve}. */
@Command(
    name = "solve",
    description = {
      "Prove a forced win or loss, with no draw rules.",
      "The last line is 'win N TURN', 'loss N' or 'unknown'. N counts the winner's turns.",
      "With --any it is 'win-within N TURN', 'loss-within N' or 'unknown'."
    })
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class SolveCommand implements Callable<Integer> {
  /** The search for a bound begins once 1/N of the time has gone without the shortest win. */
  private static final int BOUND_DELAY_DIVISOR = 10;

  @Spec private CommandSpec spec;
  @Mixin private PositionOption position;

  @Option(
      names = "--time",
      paramLabel = "MS",
      description = "When to give up. Default: ${DEFAULT-VALUE}.")
  private long millis = 10_000;

  @Option(
      names = "--hash",
      paramLabel = "MIB",
      description = "The table's size. Default: ${DEFAULT-VALUE}.")
  private int hashMegabytes = 16;

  @Option(names = "--any", description = "Stop at the first proof, which reaches far longer wins.")
  private boolean any;

  @Override
  public Integer call() {
    checkInput(millis >= 0, "--time cannot be negative: %s", millis);
    Solver solver = Solver.create(hashMegabytes);
    PrintWriter out = spec.commandLine().getOut();
    out.println(position.get().diagram());
    List<Solution> solutions;
    try (ProgressLine progress = new ProgressLine(spec.commandLine().getErr())) {
      progress.show("solving for up to " + millis + " ms");
      solutions =
          any
              ? List.of(solver.solveAny(position.get(), Duration.ofMillis(millis)))
              : shortestAndBound(solver);
    }
    solutions.forEach(each -> out.println(inWords(position.get(), each)));
    Solution solution = solutions.get(0);
    out.printf(Locale.ROOT, "%,d nodes in %,d ms.%n", solution.nodes(), solution.time().toMillis());
    out.println(lastLine(solution));
    out.flush();
    return ExitCode.OK;
  }

  /**
   * The search for the shortest win, and if that fails, any proof that there is. The second has a
   * thread of its own, so as to take no time from the first.
   */
  private List<Solution> shortestAndBound(Solver solver) {
    Position root = position.get();
    long delay = millis / BOUND_DELAY_DIVISOR;
    ScheduledExecutorService helper =
        Executors.newSingleThreadScheduledExecutor(
            new ThreadFactoryBuilder().setDaemon(true).setNameFormat("shobu-bound").build());
    try {
      Future<Solution> bounding =
          helper.schedule(
              () -> Solver.create().solveAny(root, Duration.ofMillis(millis - delay)),
              delay,
              TimeUnit.MILLISECONDS);
      Solution shortest = solver.solve(root, Duration.ofMillis(millis));
      if (shortest.turnsToWin().isPresent()) {
        return List.of(shortest);
      }
      Solution bound = requireNonNull(Futures.getUnchecked(bounding));
      return bound.turnsToWin().isPresent() ? List.of(shortest, bound) : List.of(shortest);
    } finally {
      helper.shutdownNow();
    }
  }

  private static String inWords(Position position, Solution solution) {
    if (position.outcome().isPresent()) {
      return "The game is over.";
    }
    if (solution.turnsToWin().isEmpty()) {
      return "Time ran out. Neither side can force a win in " + solution.turnsRuledOut() + ".";
    }
    Side winner = solution.isWin() ? position.sideToMove() : position.sideToMove().opponent();
    int turns = solution.turnsToWin().getAsInt();
    String wins = solution.isShortest() ? " wins in " : " wins within ";
    return winner + wins + turns + ": " + Joiner.on(' ').join(solution.line());
  }

  private String lastLine(Solution solution) {
    if (solution.turnsToWin().isEmpty()) {
      return "unknown";
    }
    String turns = (any ? "-within " : " ") + solution.turnsToWin().getAsInt();
    return solution.isLoss()
        ? "loss" + turns
        : "win" + turns + " " + solution.bestTurn().map(Turn::toString).orElse("none");
  }
}
