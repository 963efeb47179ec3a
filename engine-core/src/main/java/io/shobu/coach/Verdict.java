package io.shobu.coach;

import com.google.common.base.Ascii;

/**
 * What a {@link Reviewer} thinks of a turn. Points are hundredths of {@link
 * TurnReview#chanceBefore}. A later release may move the thresholds, but adds no constant.
 */
public enum Verdict {
  /** No better turn was found. */
  BEST,
  /** It gives away under 10 points. */
  GOOD,
  /** It is proved to win, and another turn is proved to win sooner. */
  SLOWER_WIN,
  /** It gives away 10 points or more, or is proved to pass up a quick win or to hasten a loss. */
  INACCURACY,
  /** It gives away 20 points or more. */
  MISTAKE,
  /** It gives away 30 points or more, or needlessly allows a loss at once. */
  BLUNDER,
  /** Another turn is proved to win, and this one is proved to lose or draw. */
  MISSED_WIN;

  /** {@return its name for people, such as "missed win"} */
  public String inWords() {
    return Ascii.toLowerCase(name()).replace('_', ' ');
  }
}
