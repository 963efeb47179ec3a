package io.shobu.bench.cli;

import io.shobu.bench.puzzles.PuzzleFinder;
import io.shobu.bench.work.ProgressMeter;
import io.shobu.console.ProgressLine;
import io.shobu.console.Subcommand;
import io.shobu.puzzle.Puzzle;
import io.shobu.puzzle.PuzzleFile;
import java.io.PrintWriter;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

/** {@code shobu-bench puzzles}. */
@Command(
    name = "puzzles",
    sortOptions = false,
    description = "Prints proved puzzles, taken from games that the engine plays against itself.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class PuzzlesCommand extends Subcommand {
  private static final int MAX_EACH = 100_000;

  @Option(
      names = "--each",
      paramLabel = "N",
      description = "How many of each distance. Default: ${DEFAULT-VALUE}.")
  private int each = 60;

  @Option(
      names = "--longest",
      paramLabel = "N",
      description = "The greatest distance, from 2 to 5. Default: ${DEFAULT-VALUE}.")
  private int longest = PuzzleFinder.MAX_TURNS;

  @Option(
      names = "--nodes",
      paramLabel = "N",
      description = "The most that one proof may take. Default: ${DEFAULT-VALUE}.")
  private long nodes = 5_000_000;

  @Option(
      names = "--games",
      paramLabel = "N",
      description = "The most games to play. Default: ${DEFAULT-VALUE}.")
  private int games = 10_000;

  @Option(names = "--seed", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
  private long seed = 1;

  @Override
  public Integer call() {
    RunOptions.checkRange("--each", each, 1, MAX_EACH);
    RunOptions.checkRange("--longest", longest, PuzzleFinder.MIN_TURNS, PuzzleFinder.MAX_TURNS);
    RunOptions.checkPositive("--nodes", nodes);
    RunOptions.checkPositive("--games", games);
    PrintWriter err = err();
    PuzzleFinder finder = new PuzzleFinder(each, longest, nodes);
    List<Puzzle> puzzles = finder.find(seed, games, new ProgressMeter(new ProgressLine(err)));
    out().print(PuzzleFile.format(puzzles));
    out().flush();
    if (puzzles.size() < finder.wanted()) {
      err.println(
          "%s: found only %s of %s; raise --games or --nodes"
              .formatted(
                  commandLine().getCommandSpec().qualifiedName(), puzzles.size(), finder.wanted()));
      return ExitCode.SOFTWARE;
    }
    return ExitCode.OK;
  }
}
