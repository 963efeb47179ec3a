package io.shobu.play.game;

import io.shobu.rules.Position;
import org.jspecify.annotations.Nullable;

/**
 * All that a {@link GameStore} holds. The score and the game change together, so that no crash can
 * count a game twice or not at all.
 *
 * @param revision rises with every change
 * @param score null for practice, which keeps no score
 */
public record GameState(long revision, @Nullable StreakScore score, GameSession session) {
  static GameState firstStreak() {
    return new GameState(0, StreakScore.FIRST, streakGame(StreakScore.FIRST));
  }

  static GameState firstPractice() {
    return new GameState(0, null, GameSession.begin(Position.start(), Players.againstLevel(1)));
  }

  /** Goes on with another session. A finished streak game never changes, so it counts once. */
  GameState with(GameSession next) {
    return new GameState(revision + 1, score == null ? null : score.after(next), next);
  }

  /** The streak's game after a finished one. */
  public GameSession nextGame() {
    if (score == null || session.outcome().isEmpty()) {
      throw RefusedException.conflict("finish this game, or give it up, first");
    }
    return streakGame(score);
  }

  /** Whether a turn has been played in a game that has not ended. */
  public boolean isInProgress() {
    return session.game().length() > 0 && session.outcome().isEmpty();
  }

  private static GameSession streakGame(StreakScore score) {
    return GameSession.begin(Position.start(), Players.againstLevel(score.streak() + 1));
  }
}
