package io.shobu.bench.cli;

import static io.shobu.bench.text.Numbers.format;
import static java.util.stream.Collectors.joining;

import io.shobu.bench.network.EvaluatorSpec;
import io.shobu.bench.tune.Tuning;
import io.shobu.internal.search.params.Parameter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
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
  @Parameters(paramLabel = "NAME", description = "The parameters to tune. Default: all.")
  private List<Parameter> names = new ArrayList<>();

  @Option(names = "--list", description = "Only list the parameters. They change between releases.")
  private boolean list;

  @Option(
      names = "--network",
      paramLabel = "NETWORK",
      description = "A file, 'bundled' (the default) or 'hand'.")
  private String network = "bundled";

  @ArgGroup private TurnLimitOptions turn = new TurnLimitOptions();

  @Option(names = "--pairs", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
  private int pairs = 10_000;

  @Mixin private final RunOptions run = new RunOptions();

  @Override
  public Integer call() throws IOException, InterruptedException {
    List<Parameter> chosen = names.isEmpty() ? List.of(Parameter.values()) : names;
    if (list) {
      chosen.forEach(parameter -> run.out().println(describe(parameter)));
      return 0;
    }
    RunOptions.checkPositive("--pairs", pairs);
    Tuning tuning = new Tuning(EvaluatorSpec.named(network), turn.limits(), run.seed(), pairs);
    var values = tuning.run(chosen, run.runner(), run.progress());
    run.out()
        .println(
            values.entrySet().stream()
                .map(each -> each.getKey().name() + "=" + each.getValue())
                .collect(joining(",")));
    return 0;
  }

  private static String describe(Parameter parameter) {
    return format(
        "%-26s %5d  (%d to %d)",
        parameter.name(), parameter.defaultValue(), parameter.min(), parameter.max());
  }
}
