package io.shobu.bench.match.runner;

import io.shobu.bench.match.config.MatchConfig;
import io.shobu.bench.match.game.EngineConfig;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;

/** What in a match's settings may make its result mislead. */
public final class SetupWarnings {
  private SetupWarnings() {}

  /** Warnings that hold wherever the games are played. */
  public static List<String> of(MatchConfig config) {
    List<String> warnings = new ArrayList<>();
    config.openings().notices().forEach(notice -> warnings.add("the openings, " + notice));
    for (EngineConfig engine : config.engines()) {
      if (engine.keepsOwnPace()) {
        warnings.add(
            engine.name()
                + " keeps its own pace, because its protocol cannot send a limit; compare the times a turn at the end");
      }
    }
    long openings = config.openings().positions().stream().distinct().count();
    IntPredicate repeatable = engine -> config.engines().get(engine).limit().isRepeatable();
    if (config.pairs() > openings
        && config.sprt() == null
        && !config.makesFreshOpenings()
        && config.matchups().stream()
            .anyMatch(each -> repeatable.test(each.first()) && repeatable.test(each.second()))) {
      warnings.add(
          "with a limit of nodes or depth, games repeat once the "
              + openings
              + " openings are used up, and then add nothing; give fewer pairs or more openings");
    }
    return warnings;
  }

  /** A warning if this machine has too few cores for so many timed games at a time. */
  public static Optional<String> ofCores(MatchConfig config, int concurrency) {
    int cores = Runtime.getRuntime().availableProcessors();
    boolean ponders = config.engines().stream().anyMatch(EngineConfig::ponders);
    if (concurrency * (ponders ? 2 : 1) <= cores
        || config.engines().stream().noneMatch(engine -> engine.limit().isTimed())) {
      return Optional.empty();
    }
    return Optional.of(
        concurrency
            + " games at a time"
            + (ponders ? ", with pondering," : "")
            + " on "
            + cores
            + " cores may lose on time");
  }
}
