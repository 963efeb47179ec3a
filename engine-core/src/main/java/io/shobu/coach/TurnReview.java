package io.shobu.coach;

import io.shobu.Explanation;
import io.shobu.json.NotABean;
import io.shobu.rules.Position;
import io.shobu.rules.Turn;
import io.shobu.search.Line;
import io.shobu.search.Score;
import java.util.Optional;

/** One turn as a {@link Reviewer} sees it. Both scores are for the side that played. Immutable. */
@NotABean
public final class TurnReview {
  static final double INACCURACY = 0.1;
  private static final double MISTAKE = 0.2;
  private static final double BLUNDER = 0.3;

  private final Position position;
  private final Turn turn;
  private final Assessment best;
  private final Assessment played;
  private final Verdict verdict;

  TurnReview(Position position, Turn turn, Assessment played, Assessment alternative) {
    this.position = position;
    this.turn = turn;
    best = alternative.score().compareTo(played.score()) > 0 ? alternative : played;
    this.played = played;
    verdict = judge(best, played);
  }

  /** {@return the position in which the turn was played} */
  public Position position() {
    return position;
  }

  /** {@return the turn that was played} */
  public Turn turn() {
    return turn;
  }

  /** {@return the score, and with it the chance of winning, that the best turn would keep} */
  public Score before() {
    return best.score();
  }

  /** {@return the score that the turn played keeps, which is never more than {@link #before}} */
  public Score after() {
    return played.score();
  }

  /** {@return how good the turn was} */
  public Verdict verdict() {
    return verdict;
  }

  /** {@return a better turn and the play expected after it; empty if the turn was good or best} */
  public Optional<Line> better() {
    return verdict == Verdict.BEST || verdict == Verdict.GOOD
        ? Optional.empty()
        : Optional.of(best.line());
  }

  /**
   * {@return what is wrong with the turn; empty if it was good or best} It is English, such as
   * "lets White shove off Black's last stone on board 2". The words may change.
   */
  public Optional<String> reason() {
    return explanation().map(Explanation::toString);
  }

  /** {@return what {@link #reason} says, as a {@link Reason} and its values} */
  public Optional<Explanation> explanation() {
    return better().map(line -> new ReasonFinder(position, best, played).first());
  }

  /**
   * {@return the player's chance with the best turn, from 0 to 1} A draw counts as half a win, so
   * the chances of the two sides add up to 1.
   */
  public double chanceBefore() {
    return chanceOf(best.score());
  }

  /** {@return the player's chance after the turn played, counted as in {@link #chanceBefore}} */
  public double chanceAfter() {
    return chanceOf(played.score());
  }

  double givenAway() {
    return Math.max(0, chanceBefore() - chanceAfter());
  }

  /** What the turn counts as giving away. In a decided game, a marked turn may change no chance. */
  double cost() {
    return switch (verdict) {
      case BEST, GOOD -> givenAway();
      case SLOWER_WIN, INACCURACY, MISTAKE -> Math.max(givenAway(), INACCURACY);
      case BLUNDER, MISSED_WIN -> Math.max(givenAway(), BLUNDER);
    };
  }

  Assessment best() {
    return best;
  }

  Assessment played() {
    return played;
  }

  @Override
  public String toString() {
    return turn + ": " + verdict + reason().map(words -> ", " + words).orElse("");
  }

  /** A forced result counts only where the other turn is proved to differ. Else chances decide. */
  private static Verdict judge(Assessment best, Assessment played) {
    if (played.score().equals(best.score())) {
      return Verdict.BEST;
    }
    boolean passesUpWin = played.passesUpWinOf(best);
    if (passesUpWin && played.score().isWin()) {
      return Verdict.SLOWER_WIN;
    }
    if (passesUpWin && played.cannotWin()) {
      return Verdict.MISSED_WIN;
    }
    boolean losesSooner = played.losesSoonerThan(best);
    double givenAway = chanceOf(best.score()) - chanceOf(played.score());
    if (givenAway >= BLUNDER || (losesSooner && played.turnsToWin() == 1)) {
      return Verdict.BLUNDER;
    }
    if (givenAway >= MISTAKE) {
      return Verdict.MISTAKE;
    }
    return givenAway >= INACCURACY || passesUpWin || losesSooner
        ? Verdict.INACCURACY
        : Verdict.GOOD;
  }

  static double chanceOf(Score score) {
    return score.winChance() + score.drawChance() / 2;
  }
}
