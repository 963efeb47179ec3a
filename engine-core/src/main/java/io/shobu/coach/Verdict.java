package io.shobu.coach;

/**
 * What a {@link Reviewer} thinks of a turn. Points are hundredths of {@link
 * TurnReview#chanceBefore}. A later release may move the thresholds, but adds no constant.
 */
public enum Verdict {
  /** No better turn was found. */
  BEST,
  /** It gives away under 10 points. */
  GOOD,
  /** It still forces a win, but another turn forces one sooner. */
  SLOWER_WIN,
  /** It gives away 10 points or more, or loses sooner than it had to. */
  INACCURACY,
  /** It gives away 20 points or more, or allows a forced loss. */
  MISTAKE,
  /** It gives away 30 points or more, or needlessly allows a loss at once. */
  BLUNDER,
  /** Another turn forces a win, and none was found after this one. */
  MISSED_WIN
}
