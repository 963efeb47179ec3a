package io.shobu.bench.cli;

import static java.util.stream.Collectors.joining;

import io.shobu.bench.engine.EvaluatorSpec;
import io.shobu.bench.engine.Tunable;
import io.shobu.bench.tune.Tuning;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code shobu-bench tune}. */
@Command(
    name = "tune",
    sortOptions = false,
    description = "Tunes search parameters by SPSA, and prints them as 'duel --set' takes them.")
public final class TuneCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "NAME",
      completionCandidates = TunableNames.class,
      description = "The parameters to tune. Default: all.")
  private List<Tunable> names = new ArrayList<>();

  @Option(names = "--list", description = "Only list the parameters. They change between releases.")
  private boolean list;

  @Option(
      names = "--network",
      paramLabel = "NETWORK",
      description = "A file, 'bundled' (the default) or 'hand'.")
  private String network = "bundled";

  @ArgGroup private TurnBudgetOptions budget = new TurnBudgetOptions();

  @Option(names = "--pairs", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
  private int pairs = 10_000;

  @Mixin private final RunOptions run = new RunOptions();

  @Override
  public Integer call() throws IOException {
    List<Tunable> chosen = names.isEmpty() ? Tunable.ALL : names;
    if (list) {
      chosen.forEach(parameter -> run.out().println(describe(parameter)));
      return 0;
    }
    RunOptions.checkPositive("--pairs", pairs);
    Tuning tuning = new Tuning(EvaluatorSpec.named(network), budget.budget(), run.seed(), pairs);
    var values = tuning.run(chosen, run.threads(), run.progress());
    run.out()
        .println(
            values.entrySet().stream()
                .map(each -> each.getKey().name() + "=" + each.getValue())
                .collect(joining(",")));
    return 0;
  }

  private static String describe(Tunable parameter) {
    return String.format(
        Locale.ROOT,
        "%-26s %5d  (%d to %d)",
        parameter.name(),
        parameter.defaultValue(),
        parameter.min(),
        parameter.max());
  }
}
