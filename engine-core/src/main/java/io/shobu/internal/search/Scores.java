package io.shobu.internal.search;

/**
 * Scores as ints, for the side to move. Evaluations lie near zero. A proved win is {@link #WIN}
 * less the plies from the root to the end of the game, so that sooner is better.
 */
public final class Scores {
  /** The longest line that a search follows, in plies: turns by either side. */
  public static final int MAX_PLY = 120;

  public static final int DRAW = 0;
  public static final int WIN = 30_000;
  public static final int INFINITY = WIN + 1;

  /** Wins spliced from the table can lie beyond {@link #MAX_PLY}. */
  public static final int DECIDED = WIN - 2_000;

  private Scores() {}

  public static int winAt(int ply) {
    return WIN - ply;
  }

  public static int lossAt(int ply) {
    return ply - WIN;
  }

  public static boolean isWin(int score) {
    return score >= DECIDED;
  }

  public static boolean isLoss(int score) {
    return score <= -DECIDED;
  }

  public static boolean isDecided(int score) {
    return Math.abs(score) >= DECIDED;
  }

  /** The plies to the end of the game, for a decided score. */
  public static int distance(int score) {
    return WIN - Math.abs(score);
  }

  /** The same score with its distance, if it has one, longer by this many plies. */
  public static int lengthen(int score, int plies) {
    return isDecided(score) ? score - Integer.signum(score) * plies : score;
  }
}
