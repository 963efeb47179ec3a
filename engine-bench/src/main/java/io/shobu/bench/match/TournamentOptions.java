package io.shobu.bench.match;

import static io.shobu.BadInputException.checkInput;
import static io.shobu.bench.match.Setting.LIMITS;
import static io.shobu.text.Text.quote;

import com.google.common.collect.ImmutableMap;
import com.google.common.primitives.Doubles;
import io.shobu.BadInputException;
import io.shobu.bench.stats.Sprt;
import io.shobu.rules.DrawRules;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;

/** A tournament's settings as text, under the names that the command and its file share. */
final class TournamentOptions {
  static final String ENGINE = "engine";

  /** In the order in which they are applied, since some amend an earlier one. */
  private static final ImmutableMap<String, BiConsumer<TournamentBuilder, Setting>> SETTERS =
      ImmutableMap.<String, BiConsumer<TournamentBuilder, Setting>>builder()
          .put("out", (to, text) -> to.out(text.path()))
          .put("title", (to, text) -> to.title(text.value()))
          .put("details", (to, text) -> to.details(text.isOn()))
          .put("pairs", (to, text) -> to.pairs(text.count()))
          .put("gauntlet", (to, text) -> to.setGauntlet(text.isOn()))
          .put("openings", (to, text) -> to.openings(text.path()))
          .put("seed", (to, text) -> to.seed(text.number()))
          .put("concurrency", (to, text) -> to.concurrency(text.count()))
          .put("cluster", (to, text) -> to.cluster(text.value()))
          .put("margin", (to, text) -> to.margin(text.millis()))
          .put("timeout", (to, text) -> to.timeout(text.millis()))
          .put("start-timeout", (to, text) -> to.startTimeout(text.millis()))
          .put(
              "repetitions",
              (to, text) -> to.changeDrawRules(old -> DrawRules.of(text.count(), old.maxTurns())))
          .put(
              "max-turns",
              (to, text) ->
                  to.changeDrawRules(old -> DrawRules.of(old.repetitions(), text.count())))
          .put("resign", (to, text) -> AdjudicationText.resign(to, text.value()))
          .put("draw", (to, text) -> AdjudicationText.draw(to, text.value()))
          .put("sprt", (to, text) -> to.changeSprt(old -> withBounds(old, text.value())))
          .put("sprt-model", (to, text) -> to.changeSprt(old -> given(old).with(text.sprtModel())))
          .put(
              "sprt-errors",
              (to, text) -> to.changeSprt(old -> given(old).withErrors(text.value())))
          .put("anchor", (to, text) -> anchor(to, text.value()))
          .put("withdraw", (to, text) -> to.withdraw(text.value()))
          .put("mix", (to, text) -> to.mix(text.value()))
          .put("replay", (to, text) -> to.replay(text.value()))
          .buildOrThrow();

  private TournamentOptions() {}

  /**
   * Sets the options.
   *
   * @param attempt runs what is done for a key, so that it can say where an error comes from
   */
  static void apply(
      Map<String, List<String>> options,
      TournamentBuilder to,
      BiConsumer<String, Runnable> attempt) {
    options.keySet().forEach(key -> attempt.accept(key, () -> checkKey(key)));
    if (options.containsKey(ENGINE)) {
      List<EngineText> engines =
          options.get(ENGINE).stream().map(TournamentOptions::engine).toList();
      to.replacePlayers(EngineText.players(engines), Path.of(""));
    }
    List<TimeControl> limits = new ArrayList<>();
    LIMITS.forEach(
        (key, reader) -> {
          for (String value : options.getOrDefault(key, List.of())) {
            attempt.accept(
                key,
                () -> {
                  limits.add(reader.apply(new Setting(key, value)));
                  limits.stream().reduce(TimeControl::and).ifPresent(to::timeControl);
                });
          }
        });
    SETTERS.forEach(
        (key, setter) -> {
          for (String value : options.getOrDefault(key, List.of())) {
            attempt.accept(key, () -> setter.accept(to, new Setting(key, value)));
          }
        });
  }

  static void checkKey(String key) {
    checkInput(
        key.equals(ENGINE) || LIMITS.containsKey(key) || SETTERS.containsKey(key),
        "%s is not a key; there are %s, %s, %s",
        quote(key),
        ENGINE,
        String.join(", ", LIMITS.keySet()),
        String.join(", ", SETTERS.keySet()));
  }

  private static EngineText engine(String spec) {
    try {
      return EngineText.parse(spec).checked();
    } catch (BadInputException e) {
      throw new BadInputException("--engine " + quote(spec) + ": " + e.getMessage(), e);
    }
  }

  private static Sprt withBounds(Optional<Sprt> old, String text) {
    Sprt bounds = Sprt.parse(text);
    Sprt rest = old.orElse(bounds);
    return new Sprt(bounds.elo0(), bounds.elo1(), rest.alpha(), rest.beta(), rest.model());
  }

  private static Sprt given(Optional<Sprt> sprt) {
    return sprt.orElseThrow(
        () -> new BadInputException("--sprt-model and --sprt-errors need --sprt"));
  }

  private static void anchor(TournamentBuilder to, String text) {
    // A name may hold an equals sign too.
    int sign = text.lastIndexOf('=');
    Double rating = sign < 0 ? null : Doubles.tryParse(text.substring(sign + 1).strip());
    to.anchor(rating == null ? text : text.substring(0, sign).strip(), rating == null ? 0 : rating);
  }
}
