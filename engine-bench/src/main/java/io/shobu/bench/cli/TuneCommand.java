package io.shobu.bench.cli;

import com.google.common.base.Joiner;
import io.shobu.bench.selfplay.Style;
import io.shobu.bench.tune.Tuning;
import io.shobu.internal.search.params.Parameter;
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
  @Parameters(paramLabel = "NAME", description = "The parameters to tune. Default: all.")
  private List<Parameter> names = new ArrayList<>();

  @Option(names = "--list", description = "Only list the parameters. They change between releases.")
  private boolean list;

  @Option(
      names = "--network",
      paramLabel = "NETWORK",
      description = "A file, 'bundled' (the default) or 'hand'.")
  private String network = "bundled";

  @ArgGroup private PaceOptions pace = new PaceOptions();

  @Option(names = "--pairs", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
  private int pairs = 10_000;

  @Mixin private final Effort effort = new Effort();

  @Override
  public Integer call() throws IOException {
    List<Parameter> chosen = names.isEmpty() ? List.of(Parameter.values()) : names;
    if (list) {
      chosen.forEach(parameter -> effort.out().println(describe(parameter)));
      return 0;
    }
    Effort.checkPositive("--pairs", pairs);
    Tuning tuning = new Tuning(Style.named(network), pace.pace(), effort.seed(), pairs);
    var values = tuning.run(chosen, effort.threads(), effort.progress());
    effort.out().println(Joiner.on(',').withKeyValueSeparator('=').join(values));
    return 0;
  }

  private static String describe(Parameter parameter) {
    return String.format(
        Locale.ROOT,
        "%-26s %5d  (%d to %d)",
        parameter,
        parameter.defaultValue(),
        parameter.min(),
        parameter.max());
  }
}
