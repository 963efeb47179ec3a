package io.shobu.bench.selfplay;

import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Turn;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/** Plays the games of self-play, duels and puzzles: on one thread, with no clock and no referee. */
public final class GameLoop {
  private GameLoop() {}

  /** Plays to the end under the standard draw rules, unless the thread is interrupted. */
  public static Game play(Position opening, Function<Game, Turn> mover) {
    return play(opening, mover, () -> false);
  }

  /** The same, but only until the game is decided. */
  static Game play(Position opening, Function<Game, Turn> mover, BooleanSupplier isDecided) {
    Game game = Game.from(opening);
    while (DrawRules.standard().outcome(game).isEmpty() && !isDecided.getAsBoolean()) {
      if (Thread.currentThread().isInterrupted()) {
        throw new CancellationException("the game was interrupted");
      }
      game = game.play(mover.apply(game));
    }
    return game;
  }

  /** The result of a finished game for the side that moved first in it. */
  static int halfPoints(Game game) {
    return game.position()
        .outcome()
        .flatMap(outcome -> outcome.winner())
        .map(winner -> winner == game.firstPosition().sideToMove() ? 2 : 0)
        .orElse(1);
  }
}
