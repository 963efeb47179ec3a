package io.shobu.play.game;

import static io.shobu.BadInputException.checkInput;

/**
 * The score of the streak.
 *
 * @param streak wins since the last loss
 * @param best the longest streak so far, this one included
 */
public record StreakScore(int streak, int best) {
  static final StreakScore FIRST = new StreakScore(0, 0);

  public StreakScore {
    checkInput(best >= streak, "the best, %s, is less than the streak, %s", best, streak);
  }

  /** The score once this game has been counted. A draw, or no result yet, changes nothing. */
  StreakScore after(GameSession session) {
    return session
        .saved()
        .result()
        .winner()
        .map(winner -> winner == session.side() ? streak + 1 : 0)
        .map(wins -> new StreakScore(wins, Math.max(best, wins)))
        .orElse(this);
  }
}
