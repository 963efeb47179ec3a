package io.shobu.search;

import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import java.time.Duration;

/** Plays short games, so that the JIT compiler sees every phase of play before a clock runs. */
final class WarmUp {
  private static final Duration LENGTH = Duration.ofMillis(700);

  /** With a clock too, so that the compiled code has seen time being checked. */
  private static final Limits EACH_TURN =
      Limits.clock(Duration.ofMillis(120), Duration.ZERO).withNodes(30_000);

  private WarmUp() {}

  static void run(Engine scratch) {
    long began = System.nanoTime();
    Game game = Game.start();
    while (System.nanoTime() - began < LENGTH.toNanos()
        && !Thread.currentThread().isInterrupted()) {
      game = game.play(scratch.search(game, EACH_TURN).bestTurn().orElseThrow());
      if (DrawRules.standard().outcome(game).isPresent()) {
        game = Game.start();
      }
    }
  }
}
