package io.shobu.bench.match.game;

import io.shobu.rules.DrawRules;
import java.io.Serializable;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * What all the games of a match have in common.
 *
 * @param startMillis how long an engine may take to start, or to get ready for a game
 * @param absent the engines that have no game to play, and are not started
 */
public record GameSettings(
    List<EngineConfig> engines,
    int repetitions,
    int maxTurns,
    Adjudication adjudication,
    long startMillis,
    Set<Integer> absent)
    implements Serializable {

  /** Refuses impossible draw rules. */
  public GameSettings {
    engines = List.copyOf(engines);
    absent = Set.copyOf(absent);
    DrawRules unused = DrawRules.of(repetitions, maxTurns);
  }

  /** The same, with the engines changed. */
  public GameSettings with(UnaryOperator<EngineConfig> change) {
    return with(engines.stream().map(change).toList(), absent);
  }

  /** The same rules, for other engines. */
  public GameSettings with(List<EngineConfig> others, Set<Integer> absent) {
    return new GameSettings(others, repetitions, maxTurns, adjudication, startMillis, absent);
  }
}
