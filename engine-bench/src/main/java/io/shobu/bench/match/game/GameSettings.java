package io.shobu.bench.match.game;

import io.shobu.rules.DrawRules;
import java.io.Serializable;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * What all the games of a match have in common.
 *
 * @param startMillis how long an engine may take to start, or to get ready for a game
 */
public record GameSettings(
    List<EngineConfig> engines,
    int repetitions,
    int maxTurns,
    Adjudication adjudication,
    long startMillis)
    implements Serializable {

  /** Refuses impossible draw rules. */
  public GameSettings {
    engines = List.copyOf(engines);
    DrawRules unused = DrawRules.of(repetitions, maxTurns);
  }

  /** The same, with the engines changed. */
  public GameSettings with(UnaryOperator<EngineConfig> change) {
    return new GameSettings(
        engines.stream().map(change).toList(), repetitions, maxTurns, adjudication, startMillis);
  }
}
