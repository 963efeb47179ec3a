package io.shobu.protocol.cli;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Joiner;
import io.shobu.protocol.console.ProgressLine;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.rules.Turn;
import io.shobu.search.Solution;
import io.shobu.search.Solver;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.Callable;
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
      "The last line is 'win N TURN', 'loss N' or 'unknown'. N counts the winner's turns."
    })
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class SolveCommand implements Callable<Integer> {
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

  @Override
  public Integer call() {
    checkArgument(millis >= 0, "--time cannot be negative: %s", millis);
    Solver solver = Solver.create(hashMegabytes);
    PrintWriter out = spec.commandLine().getOut();
    out.println(position.get().diagram());
    Solution solution;
    try (ProgressLine progress = new ProgressLine(spec.commandLine().getErr())) {
      progress.show("solving for up to " + millis + " ms");
      solution = solver.solve(position.get(), Duration.ofMillis(millis));
    }
    out.println(inWords(position.get(), solution));
    out.printf(Locale.ROOT, "%,d nodes in %,d ms.%n", solution.nodes(), solution.time().toMillis());
    out.println(lastLine(solution));
    out.flush();
    return ExitCode.OK;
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
    return winner + " wins in " + turns + ": " + Joiner.on(' ').join(solution.line());
  }

  private static String lastLine(Solution solution) {
    if (solution.turnsToWin().isEmpty()) {
      return "unknown";
    }
    int turns = solution.turnsToWin().getAsInt();
    return solution.isLoss()
        ? "loss " + turns
        : "win " + turns + " " + solution.bestTurn().map(Turn::toString).orElse("none");
  }
}
