package io.shobu.bench.cli;

import static io.shobu.BadInputException.checkInput;
import static io.shobu.bench.text.Numbers.format;

import io.shobu.bench.selfplay.Ladder;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code shobu-bench ladder}. */
@Command(
    name = "ladder",
    sortOptions = false,
    description = "Measures the rivals' ratings and levels against a player who picks at random.")
public final class LadderCommand implements Callable<Integer> {
  @Option(
      names = "--pairs",
      paramLabel = "N",
      description = "Between ratings " + Ladder.STEP + " apart. Default: ${DEFAULT-VALUE}.")
  private int pairs = 400;

  @Option(
      names = "--levels",
      paramLabel = "N",
      description = "The highest level to measure, or 0 for none. Default: ${DEFAULT-VALUE}.")
  private int levels = 8;

  @Option(
      names = "--level-pairs",
      paramLabel = "N",
      description = "Between a level and a rating. Default: ${DEFAULT-VALUE}.")
  private int levelPairs = 75;

  @Mixin private final RunOptions run = new RunOptions();

  @Override
  public Integer call() throws IOException, InterruptedException {
    RunOptions.checkPositive("--pairs", pairs);
    RunOptions.checkPositive("--level-pairs", levelPairs);
    checkInput(levels >= 0, "--levels must be 0 or more, not %s", levels);
    Ladder ladder = new Ladder(run.seed(), run.runner(), run.progress());
    Iterable<Ladder.Rung> rungs = ladder.measure(pairs, levels, levelPairs);
    print("Rival", "Over random", "Over the one below");
    for (Ladder.Rung rung : rungs) {
      print(rung.name(), rung.elo().toString(), rung.step().map(Object::toString).orElse(""));
    }
    return 0;
  }

  private void print(String name, String elo, String step) {
    run.out().println(format("%-10s %-30s %s", name, elo, step).stripTrailing());
  }
}
