package io.shobu.protocol.cli;

import static io.shobu.BadInputException.checkInput;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Joiner;
import io.shobu.coach.Reviewer;
import io.shobu.console.ProgressLine;
import io.shobu.console.Subcommand;
import io.shobu.protocol.json.Reports;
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
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code shobu solve}. */
@Command(
    name = "solve",
    description = {
      "Prove a forced win or loss, which holds under the draw rules and any turns given.",
      "The last line is 'win N TURN', 'loss N' or 'unknown'. N counts the winner's turns.",
      "With --any it is 'win-within N TURN', 'loss-within N' or 'unknown'."
    })
public final class SolveCommand extends Subcommand {
  private static final long DEFAULT_MILLIS = 10_000;

  @Mixin private PositionOption position = new PositionOption();

  @Option(
      names = "--time",
      paramLabel = "MS",
      description = "When to give up. Default: 10000, or never with --nodes.")
  private @Nullable Long millis;

  @Option(
      names = "--nodes",
      paramLabel = "N",
      description = "Give up after so many positions, which repeats on every machine.")
  private @Nullable Long nodes;

  @Option(
      names = "--hash",
      paramLabel = "MIB",
      description = "The table's size. Default: ${DEFAULT-VALUE}.")
  private int hashMegabytes = 16;

  @Option(names = "--any", description = "Stop at the first proof, which reaches far longer wins.")
  private boolean any;

  @Option(names = "--json", description = "Print one JSON object instead.")
  private boolean json;

  @Override
  public Integer call() {
    checkInput(millis == null || millis >= 0, "--time cannot be negative: %s", millis);
    checkInput(nodes == null || nodes >= 0, "--nodes cannot be negative: %s", nodes);
    Solver solver = Solver.create(hashMegabytes);
    if (json) {
      out().println(Reports.solve(position.get(), solve(solver)));
    } else {
      out().println(position.get().diagram());
      print(solve(solver));
    }
    out().flush();
    return ExitCode.OK;
  }

  private Solution solve(Solver solver) {
    Limits limits = nodes == null ? Limits.infinite() : Limits.nodes(nodes);
    if (millis != null || nodes == null) {
      Duration time = Duration.ofMillis(requireNonNullElse(millis, DEFAULT_MILLIS));
      limits = limits.withTime(time).withOverhead(Duration.ZERO);
    }
    Game game = position.game();
    DrawRules rules = Reviewer.drawRulesOf(game);
    try (ProgressLine progress = new ProgressLine(err())) {
      progress.show(
          "solving"
              + limits.time().map(time -> " for up to " + time.toMillis() + " ms").orElse(""));
      return any ? solver.solveAny(game, rules, limits) : solver.solveOrBound(game, rules, limits);
    }
  }

  private void print(Solution solution) {
    PrintWriter out = out();
    if (solution.isDraw()) {
      out.println("The draw rules end the game before either side can win.");
    } else if (!isAnswer(solution)) {
      String limit = nodes != null && solution.nodes() >= nodes ? "The nodes" : "Time";
      out.println(
          limit + " ran out. Neither side can force a win in " + solution.turnsRuledOut() + ".");
    }
    if (solution.turnsToWin().isPresent()) {
      out.println(inWords(position.get(), solution));
    }
    out.printf(Locale.ROOT, "%,d nodes in %,d ms.%n", solution.nodes(), solution.time().toMillis());
    out.println(lastLine(solution));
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
