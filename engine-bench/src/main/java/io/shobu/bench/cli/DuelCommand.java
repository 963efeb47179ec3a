package io.shobu.bench.cli;

import io.shobu.bench.network.EvaluatorSpec;
import io.shobu.bench.selfplay.Duel;
import io.shobu.bench.selfplay.LocalSearcher;
import io.shobu.bench.stats.Pentanomial;
import io.shobu.bench.stats.Sprt;
import io.shobu.bench.stats.SprtTally;
import io.shobu.internal.search.params.Parameter;
import io.shobu.internal.search.params.Parameters;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code shobu-bench duel}. */
@Command(
    name = "duel",
    sortOptions = false,
    description = "Tries a network or search parameters against a base, quickly, in this process.")
public final class DuelCommand implements Callable<Integer> {
  @Option(
      names = "--network",
      paramLabel = "NETWORK",
      description = "The challenger's: a file, 'bundled' or 'hand'. Default: the base's.")
  private @Nullable String network;

  @Option(names = "--base", paramLabel = "NETWORK", description = "Default: ${DEFAULT-VALUE}.")
  private String base = "bundled";

  @Option(
      names = "--set",
      paramLabel = "NAME=VALUE",
      split = ",",
      description = "The challenger's search parameters; 'tune --list' names them.")
  private Map<Parameter, Integer> changes = new LinkedHashMap<>();

  @ArgGroup private TurnLimitOptions turn = new TurnLimitOptions();

  @Option(names = "--pairs", paramLabel = "N", description = "At most. Default: ${DEFAULT-VALUE}.")
  private int pairs = 500;

  @Option(
      names = "--play-out",
      description = "Play on when both sides agree that a game is decided.")
  private boolean playOut;

  @Mixin private final SprtOptions test = new SprtOptions();
  @Mixin private final RunOptions run = new RunOptions();

  @Override
  public Integer call() throws IOException, InterruptedException {
    RunOptions.checkPositive("--pairs", pairs);
    EvaluatorSpec baseEvaluator = EvaluatorSpec.named(base);
    EvaluatorSpec evaluator = network == null ? baseEvaluator : EvaluatorSpec.named(network);
    Parameters parameters = parameters();
    Optional<Sprt> sprt = test.sprt();
    SprtTally tally =
        new Duel(
                () -> new LocalSearcher(evaluator.newEvaluator(), parameters),
                () -> new LocalSearcher(baseEvaluator),
                turn.limits(),
                run.seed(),
                !playOut)
            .run(pairs, sprt.orElse(null), run.runner(), run.progress());
    run.out().println(describe(tally.pairs()) + (sprt.isPresent() ? "; SPRT " + tally : ""));
    return 0;
  }

  static String describe(Pentanomial duel) {
    return "Elo " + duel.elo() + " in " + 2 * duel.pairs() + " games";
  }

  private Parameters parameters() {
    Parameters parameters = Parameters.DEFAULT;
    for (Map.Entry<Parameter, Integer> change : changes.entrySet()) {
      parameters = parameters.with(change.getKey(), change.getValue());
    }
    return parameters;
  }
}
