package io.shobu.bench.cli;

import static io.shobu.BadInputException.checkInput;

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
  private static final int MAX_SIMULATED_THREADS = 64;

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

  @Option(
      names = "--simulate-threads",
      paramLabel = "N",
      description = "The challenger's threads, each with --nodes, which take turns on one core.")
  private int simulatedThreads = 1;

  @Option(
      names = "--odds",
      paramLabel = "N",
      description = "The challenger gets this many times the nodes or the time.")
  private int odds = 1;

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
    RunOptions.checkPositive("--odds", odds);
    checkInput(
        simulatedThreads >= 1 && simulatedThreads <= MAX_SIMULATED_THREADS,
        "--simulate-threads must be from 1 to %s, not %s",
        MAX_SIMULATED_THREADS,
        simulatedThreads);
    checkInput(
        simulatedThreads == 1 || turn.limits().time().isEmpty(),
        "--simulate-threads counts nodes, so it cannot go with --cpu-time");
    EvaluatorSpec baseEvaluator = EvaluatorSpec.named(base);
    EvaluatorSpec evaluator = network == null ? baseEvaluator : EvaluatorSpec.named(network);
    Parameters parameters = parameters();
    Optional<Sprt> sprt = test.sprt();
    SprtTally tally =
        new Duel(
                () ->
                    new LocalSearcher(evaluator::newEvaluator, parameters, simulatedThreads, odds),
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
