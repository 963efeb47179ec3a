package io.shobu.bench.match.game;

import io.shobu.rules.Game;
import io.shobu.rules.Turn;
import io.shobu.search.Limits;
import io.shobu.search.Score;
import java.time.Duration;
import java.util.Optional;

/** An engine that has started, as the referee sees it. One thread uses it, and any may kill it. */
interface RunningEngine {
  /** A legal turn, with what the engine said of its search. */
  record Answer(Turn turn, Duration time, Optional<Score> score, int depth, long nodes) {}

  /** What it calls itself, or nothing. */
  default String idName() {
    return "";
  }

  default void newGame() throws ForfeitException, InterruptedException {}

  Answer think(Game game, Limits own, Limits opponent)
      throws ForfeitException, InterruptedException;

  /** Lets it think while the opponent does, in the game as it is after its own turn. */
  default void ponder(Game game, Limits own, Limits opponent)
      throws ForfeitException, InterruptedException {}

  /** Ends any pondering, and tells whether it can play another game. */
  default boolean endGame() throws InterruptedException {
    return true;
  }

  /** Lets it exit in good order. */
  default void quit() {
    kill();
  }

  void kill();
}
