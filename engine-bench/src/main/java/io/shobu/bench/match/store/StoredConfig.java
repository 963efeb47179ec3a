package io.shobu.bench.match.store;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.ImmutableSet;
import io.shobu.bench.match.config.MatchConfig;
import io.shobu.bench.match.game.Adjudication;
import io.shobu.bench.match.game.EngineConfig;
import io.shobu.bench.stats.Sprt;
import io.shobu.protocol.json.Json;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A match's settings as its folder stores them: all that can change a result, and nothing else.
 *
 * @param seed as text, because a JSON number may not hold all of a long
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
record StoredConfig(
    List<? extends Map<String, Object>> engines,
    String format,
    int pairs,
    String openings,
    String seed,
    int repetitions,
    int maxTurns,
    @JsonSetter(nulls = Nulls.SET) @Nullable Sprt sprt,
    @JsonSetter(nulls = Nulls.SET) Adjudication.@Nullable Resign resign,
    @JsonSetter(nulls = Nulls.SET) Adjudication.@Nullable Draw draw) {

  static StoredConfig of(MatchConfig config) {
    return new StoredConfig(
        config.engines().stream().map(EngineConfig::stored).toList(),
        config.format(),
        config.pairs(),
        config.openings().fingerprint(),
        Long.toString(config.seed()),
        config.settings().repetitions(),
        config.settings().maxTurns(),
        config.sprt(),
        config.settings().adjudication().resign(),
        config.settings().adjudication().draw());
  }

  /** Words for the first thing but the engines in which stored settings differ from these. */
  Optional<String> differenceFrom(ObjectNode stored) {
    // A match of two may grow into either kind of tournament.
    List<String> free =
        stored.path("engines").size() == 2 ? List.of("engines", "format") : List.of("engines");
    return difference("", stored.deepCopy().remove(free), Json.object(this).remove(free));
  }

  /** The same for one engine, by its index. */
  Optional<String> differenceFrom(ObjectNode stored, int engine) {
    return difference(
        "engine " + (engine + 1) + "'s ",
        stored.path("engines").path(engine),
        Json.MAPPER.valueToTree(engines.get(engine)));
  }

  private static Optional<String> difference(String path, JsonNode stored, JsonNode asked) {
    if (stored.isObject() && asked.isObject()) {
      return ImmutableSet.<String>builder()
          .addAll(stored.fieldNames())
          .addAll(asked.fieldNames())
          .build()
          .stream()
          .flatMap(key -> difference(path + key + " ", stored.path(key), asked.path(key)).stream())
          .findFirst();
    }
    // More pairs extend the match.
    if (path.equals("pairs ") && stored.isInt() && stored.asInt() <= asked.asInt()) {
      return Optional.empty();
    }
    // By their text, since 1 is read as an int and may have been written as a long.
    return stored.toString().equals(asked.toString())
        ? Optional.empty()
        : Optional.of(path + "was " + show(stored) + " and is now " + show(asked));
  }

  private static String show(JsonNode value) {
    return value.isMissingNode() ? "not given" : value.toString();
  }
}
