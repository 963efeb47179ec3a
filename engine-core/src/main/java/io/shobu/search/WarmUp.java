package io.shobu.search;

import io.shobu.internal.eval.Kernels;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import java.time.Duration;

/** Plays short games, so that the JIT compiler sees every phase of play before a clock runs. */
final class WarmUp {
  /**
   * Counted in nodes, which pass quickly only once the code is compiled, however busy the machine.
   */
  private static final long NODES = 1_500_000;

  private static final Duration MAX_TIME = Duration.ofSeconds(8);

  /** With a clock too, so that the compiled code has seen time being checked. */
  private static final Limits EACH_TURN =
      Limits.clock(Duration.ofMillis(120), Duration.ZERO).withNodes(30_000);

  private WarmUp() {}

  static void run(Engine scratch) {
    long began = System.nanoTime();
    Game game = Game.start();
    long nodes = 0;
    while ((nodes < NODES || Kernels.isUndecided())
        && System.nanoTime() - began < MAX_TIME.toNanos()
        && !Thread.currentThread().isInterrupted()) {
      Analysis analysis = scratch.search(game, EACH_TURN);
      nodes += analysis.nodes();
      game = game.play(analysis.bestTurn().orElseThrow());
      if (DrawRules.standard().outcome(game).isPresent()) {
        game = Game.start();
      }
    }
  }
}
