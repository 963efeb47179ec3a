package io.shobu.play.server;

import io.shobu.rules.Position;
import io.shobu.rules.Side;
import org.jspecify.annotations.Nullable;

/**
 * All that a table stores. The score and the game change together, so that no crash can count a
 * game twice or not at all.
 *
 * @param revision rises with every change
 * @param run null for practice, which keeps no score
 */
record TableState(long revision, @Nullable Run run, Sitting sitting) {
  static TableState firstStreak() {
    return new TableState(0, Run.FIRST, streakGame(Run.FIRST));
  }

  static TableState firstPractice() {
    return new TableState(0, null, Sitting.begin(Position.start(), 1, Side.BLACK));
  }

  /** Goes on with another sitting. A finished streak game never changes, so it counts once. */
  TableState with(Sitting next) {
    return new TableState(revision + 1, run == null ? null : run.after(next), next);
  }

  /** The streak's game after a finished one. */
  Sitting nextGame() {
    if (run == null || sitting.ending().isEmpty()) {
      throw Refusal.conflict("finish this game, or give it up, first");
    }
    return streakGame(run);
  }

  /** Whether a turn has been played in a game that has not ended. */
  boolean isInProgress() {
    return sitting.game().length() > 0 && sitting.ending().isEmpty();
  }

  private static Sitting streakGame(Run run) {
    return Sitting.begin(Position.start(), run.nextLevel(), Side.BLACK);
  }
}
