package io.shobu.bench.cli;

import static io.shobu.BadInputException.checkInput;
import static io.shobu.text.Text.quote;

import com.google.common.base.Splitter;
import com.google.common.primitives.Doubles;
import io.shobu.bench.match.TournamentBuilder;
import io.shobu.bench.stats.Sprt;
import java.util.List;
import java.util.Objects;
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
    List<Double> elo = twoNumbers("--sprt", bounds, "0,10");
    List<Double> rates =
        errors == null
            ? List.of(Sprt.USUAL_ERROR_RATE, Sprt.USUAL_ERROR_RATE)
            : twoNumbers("--sprt-errors", errors, "0.05,0.1");
    return Optional.of(
        new Sprt(
            elo.get(0),
            elo.get(1),
            rates.get(0),
            rates.get(1),
            model == null ? TournamentBuilder.SprtModel.NORMALIZED : model));
  }

  private static List<Double> twoNumbers(String option, String text, String example) {
    List<String> parts = Splitter.on(',').trimResults().splitToList(text);
    List<Double> numbers = parts.stream().map(Doubles::tryParse).filter(Objects::nonNull).toList();
    checkInput(
        parts.size() == 2 && numbers.size() == 2,
        "%s takes two numbers, like %s, not %s",
        option,
        example,
        quote(text));
    return numbers;
  }
}
