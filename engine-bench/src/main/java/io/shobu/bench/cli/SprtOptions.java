package io.shobu.bench.cli;

import static io.shobu.BadInputException.checkInput;

import io.shobu.bench.match.TournamentBuilder;
import io.shobu.bench.stats.Sprt;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that make a match or a duel a sequential test. */
final class SprtOptions {
  @Option(
      names = "--sprt",
      paramLabel = "ELO0,ELO1",
      description = "Stop once the first one's lead is shown to be nearer ELO0 or nearer ELO1.")
  private @Nullable String bounds;

  @Option(
      names = "--sprt-model",
      paramLabel = "MODEL",
      description = "The Elo of those bounds: normalized (default) or logistic.")
  private TournamentBuilder.@Nullable SprtModel model;

  @Option(
      names = "--sprt-errors",
      paramLabel = "ALPHA,BETA",
      description = "The chances of wrongly accepting ELO1 and ELO0 (default: 0.05,0.05).")
  private @Nullable String errors;

  Optional<Sprt> sprt() {
    if (bounds == null) {
      checkInput(model == null && errors == null, "--sprt-model and --sprt-errors need --sprt");
      return Optional.empty();
    }
    Sprt sprt = errors == null ? Sprt.parse(bounds) : Sprt.parse(bounds).withErrors(errors);
    return Optional.of(model == null ? sprt : sprt.with(model));
  }
}
