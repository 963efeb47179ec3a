package io.shobu.bench.match;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableSet;
import io.shobu.bench.match.play.EngineSpec;
import io.shobu.bench.stats.Sprt;
import java.util.Optional;

/** A plan as a match folder stores it: all that can change a result, and nothing else. */
final class PlanJson {
  private PlanJson() {}

  static ObjectNode of(Plan plan) {
    ObjectNode json = Json.object();
    ArrayNode engines = json.putArray("engines");
    plan.engines().forEach(engine -> engines.add(of(engine)));
    json.put("format", plan.format())
        .put("pairs", plan.pairs())
        .put("openings", plan.book().fingerprint())
        // As text, because a JSON number may not hold all of a long.
        .put("seed", Long.toString(plan.seed()))
        .put("repetitions", plan.conditions().repetitions())
        .put("maxTurns", plan.conditions().maxTurns());
    Sprt sprt = plan.sprt();
    return sprt == null ? json : json.set("sprt", of(sprt));
  }

  static ObjectNode of(Sprt sprt) {
    return Json.object()
        .put("elo0", sprt.elo0())
        .put("elo1", sprt.elo1())
        .put("alpha", sprt.alpha())
        .put("beta", sprt.beta())
        .put("model", Ascii.toLowerCase(sprt.model().name()));
  }

  private static ObjectNode of(EngineSpec engine) {
    ObjectNode json = Json.object().put("name", engine.name());
    engine.command().forEach(json.putArray("command")::add);
    engine.options().forEach(json.putObject("options")::put);
    return json.put("protocol", engine.protocol().key())
        .put("pace", engine.pace().toString())
        .put("marginMs", engine.marginMillis())
        .put("timeoutMs", engine.timeoutMillis());
  }

  /** Words for the first thing in which a plan differs from a stored one, if there is any. */
  static Optional<String> difference(JsonNode stored, Plan plan) {
    return difference("", stored, of(plan));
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
    if (path.equals("engines ")) {
      return engineDifference(stored, asked);
    }
    // By their text, since 1 is read as an int and may have been written as a long.
    return stored.toString().equals(asked.toString())
        ? Optional.empty()
        : Optional.of(path + "was " + show(stored) + " and is now " + show(asked));
  }

  private static Optional<String> engineDifference(JsonNode stored, JsonNode asked) {
    if (stored.size() != asked.size()) {
      return Optional.of("it had " + stored.size() + " engines and now has " + asked.size());
    }
    Optional<String> found = Optional.empty();
    for (int i = 0; i < asked.size() && found.isEmpty(); i++) {
      found = difference("engine " + (i + 1) + "'s ", stored.path(i), asked.path(i));
    }
    return found;
  }

  private static String show(JsonNode value) {
    return value.isMissingNode() ? "not given" : value.toString();
  }
}
