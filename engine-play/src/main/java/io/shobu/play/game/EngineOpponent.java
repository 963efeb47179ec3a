package io.shobu.play.game;

import io.shobu.rules.Game;
import io.shobu.rules.Turn;
import io.shobu.search.Analysis;
import io.shobu.search.Engine;
import io.shobu.search.Limits;
import io.shobu.search.Rival;
import java.time.Duration;

/** Chooses turns by searching. */
public final class EngineOpponent implements Opponent {
  private static final Duration HINT_TIME = Duration.ofMillis(700);

  private final Engine engine = Engine.builder().build();

  @Override
  public Reply reply(Game game, Rival rival) {
    Analysis analysis = searchAfresh(game, Limits.rival(rival));
    // Only a level promises a depth.
    boolean cut = rival.elo().isEmpty() && rival.wasCutShort(analysis);
    return new Reply(analysis.bestTurn().orElseThrow(), cut ? analysis.depth() : null);
  }

  @Override
  public Turn hint(Game game) {
    return searchAfresh(game, Limits.time(HINT_TIME)).bestTurn().orElseThrow();
  }

  @Override
  public void close() {
    engine.close();
  }

  /** A rival must not learn from a hint, nor reply differently after a restart. */
  private Analysis searchAfresh(Game game, Limits limits) {
    engine.newGame();
    return engine.search(game, limits);
  }
}
