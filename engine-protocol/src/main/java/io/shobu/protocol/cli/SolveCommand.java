package io.shobu.protocol.cli;

import static io.shobu.BadInputException.checkInput;

import com.google.common.base.Joiner;
import io.shobu.coach.Reviewer;
import io.shobu.console.ProgressLine;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.rules.Turn;
import io.shobu.search.Limits;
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
      "Prove a forced win or loss, which holds under the draw rules and any turns given.",
      "The last line is 'win N TURN', 'loss N' or 'unknown'. N counts the winner's turns.",
      "With --any it is 'win-within N TURN', 'loss-within N' or 'unknown'."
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

  @Option(names = "--any", description = "Stop at the first proof, which reaches far longer wins.")
  private boolean any;

  @Override
  public Integer call() {
    checkInput(millis >= 0, "--time cannot be negative: %s", millis);
    Solver solver = Solver.create(hashMegabytes);
    PrintWriter out = spec.commandLine().getOut();
    out.println(position.get().diagram());
    Limits limits = Limits.time(Duration.ofMillis(millis)).withOverhead(Duration.ZERO);
    Game game = position.game();
    DrawRules rules = Reviewer.drawRulesOf(game);
    Solution solution;
    try (ProgressLine progress = new ProgressLine(spec.commandLine().getErr())) {
      progress.show("solving for up to " + millis + " ms");
      solution =
          any ? solver.solveAny(game, rules, limits) : solver.solveOrBound(game, rules, limits);
    }
    if (solution.isDraw()) {
      out.println("The draw rules end the game before either side can win.");
    } else if (!isAnswer(solution)) {
      out.println(
          "Time ran out. Neither side can force a win in " + solution.turnsRuledOut() + ".");
    }
    if (solution.turnsToWin().isPresent()) {
      out.println(inWords(position.get(), solution));
    }
    out.printf(Locale.ROOT, "%,d nodes in %,d ms.%n", solution.nodes(), solution.time().toMillis());
    out.println(lastLine(solution));
    out.flush();
    return ExitCode.OK;
  }

  /** Without --any, the last line tells only of a shortest win. */
  private boolean isAnswer(Solution solution) {
    return any ? solution.turnsToWin().isPresent() : solution.isShortest();
  }

  private static String inWords(Position position, Solution solution) {
    if (position.outcome().isPresent()) {
      return "The game is over.";
    }
    Side winner = solution.isWin() ? position.sideToMove() : position.sideToMove().opponent();
    int turns = solution.turnsToWin().getAsInt();
    String wins = solution.isShortest() ? " wins in " : " wins within ";
    return winner + wins + turns + ": " + Joiner.on(' ').join(solution.line());
  }

  private String lastLine(Solution solution) {
    if (!isAnswer(solution)) {
      return "unknown";
    }
    String turns = (any ? "-within " : " ") + solution.turnsToWin().getAsInt();
    return solution.isLoss()
        ? "loss" + turns
        : "win" + turns + " " + solution.bestTurn().map(Turn::toString).orElse("none");
  }
}
