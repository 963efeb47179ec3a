package io.shobu.bench.cli;

import static io.shobu.BadInputException.checkInput;

import io.shobu.bench.engine.EvaluatorSpec;
import io.shobu.bench.engine.Tunable;
import io.shobu.bench.match.TournamentResult.Verdict;
import io.shobu.bench.selfplay.Duel;
import io.shobu.bench.stats.Pentanomial;
import io.shobu.bench.stats.Sprt;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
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
      completionCandidates = TunableNames.class,
      split = ",",
      description = "The challenger's search parameters; 'tune --list' names them.")
  private Map<Tunable, Integer> changes = new LinkedHashMap<>();

  @ArgGroup private TurnBudgetOptions budget = new TurnBudgetOptions();

  @Option(names = "--pairs", paramLabel = "N", description = "At most. Default: ${DEFAULT-VALUE}.")
  private int pairs = 500;

  @Option(
      names = "--sprt",
      paramLabel = "ELO0,ELO1",
      split = ",",
      hideParamSyntax = true,
      description = "Stop once one of these normalized Elos is accepted.")
  private List<Double> bounds = new ArrayList<>();

  @Mixin private final RunOptions run = new RunOptions();

  @Override
  public Integer call() throws IOException, InterruptedException {
    RunOptions.checkPositive("--pairs", pairs);
    checkInput(bounds.isEmpty() || bounds.size() == 2, "--sprt takes two numbers, like 0,10");
    Optional<Sprt> sprt =
        bounds.isEmpty() ? Optional.empty() : Optional.of(Sprt.of(bounds.get(0), bounds.get(1)));
    EvaluatorSpec baseEvaluator = EvaluatorSpec.named(base);
    Pentanomial tally =
        Duel.run(
            new Duel.Contender(
                network == null ? baseEvaluator : EvaluatorSpec.named(network), changes),
            new Duel.Contender(baseEvaluator, Map.of()),
            new Duel.Terms(budget.budget(), run.seed(), pairs, sofar -> isSettled(sprt, sofar)),
            run.threads(),
            run.progress());
    String test = sprt.map(each -> describe(each, tally)).orElse("");
    run.out().println("Elo " + tally.elo() + " in " + 2 * tally.pairs() + " games" + test);
    return 0;
  }

  private static boolean isSettled(Optional<Sprt> sprt, Pentanomial tally) {
    return sprt.isPresent() && sprt.get().verdict(tally) != Verdict.UNDECIDED;
  }

  private static String describe(Sprt sprt, Pentanomial tally) {
    double llr = sprt.llr(tally);
    String verdict =
        llr >= sprt.upperBound() ? "passed" : llr <= sprt.lowerBound() ? "failed" : "undecided";
    return String.format(Locale.ROOT, "; LLR %.2f, %s", llr, verdict);
  }
}
