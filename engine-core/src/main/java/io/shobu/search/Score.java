package io.shobu.search;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.primitives.Ints;
import io.shobu.internal.search.Scores;
import io.shobu.internal.search.WinModel;
import io.shobu.json.NotABean;
import io.shobu.rules.Outcome;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * How good a position is for the side to move: an estimate, a draw, or a forced win or loss. Scores
 * are immutable, and sort from worst to best. A draw is equal to a level estimate; only its chances
 * and its words differ.
 */
@NotABean
public final class Score implements Comparable<Score> {
  private static final int MAX_TURNS = (Scores.WIN - Scores.DECIDED) / 2;

  private static final Score DRAW = new Score(Scores.DRAW, WinModel.TYPICAL_STONES, true);

  private final int value;

  /** How many stones are on the boards, on which only the chances depend. */
  private final int stones;

  private final boolean draw;

  Score(int value) {
    this(value, WinModel.TYPICAL_STONES, false);
  }

  private Score(int value, int stones, boolean draw) {
    this.value = value;
    this.stones = stones;
    this.draw = draw;
  }

  /** The score of a game that has been won, for the side that would be to move. */
  static Score ofEnd(Outcome outcome, Side mover) {
    return outcome.winner().equals(Optional.of(mover)) ? winIn(0) : lossIn(0);
  }

  /** {@return an estimate, in centi-units} One beyond ±27,999 is taken as that. */
  public static Score estimate(int centiUnits) {
    return new Score(Ints.constrainToRange(centiUnits, 1 - Scores.DECIDED, Scores.DECIDED - 1));
  }

  /** {@return the score of a line that ends in a draw by the draw rules} */
  public static Score draw() {
    return DRAW;
  }

  /** {@return a forced win within this many of the mover's turns, from 0 to 1,000} */
  public static Score winIn(int turns) {
    return new Score(Scores.winAt(Math.max(0, 2 * checkTurns(turns) - 1)));
  }

  /** {@return a forced loss within this many of the other side's turns, from 0 to 1,000} */
  public static Score lossIn(int turns) {
    return new Score(Scores.lossAt(2 * checkTurns(turns)));
  }

  /**
   * {@return an equal score whose chances are those for the stones left in a position} The fewer
   * there are, the likelier a draw is. An engine's scores already are so; others take a middle
   * game.
   */
  public Score in(Position position) {
    return new Score(
        value, Long.bitCount(position.bits(Side.BLACK) | position.bits(Side.WHITE)), draw);
  }

  /**
   * {@return this position's score as that of the opponent's turn that led to it} The chances of a
   * win and a loss change places, and a loss in 2 becomes a win in 3.
   */
  public Score forOpponent() {
    return new Score(
        Scores.isDecided(value) ? Integer.signum(value) - value : -value, stones, draw);
  }

  /** {@return whether the side to move can force a win} */
  public boolean isWin() {
    return Scores.isWin(value);
  }

  /** {@return whether the other side can force a win} */
  public boolean isLoss() {
    return Scores.isLoss(value);
  }

  /** {@return whether the best play that was found ends in a draw by the draw rules} */
  public boolean isDraw() {
    return draw;
  }

  /**
   * {@return within how many of its own turns the winner wins, or empty for an estimate} It is 0 if
   * the game is already over.
   */
  public OptionalInt turnsToWin() {
    return Scores.isDecided(value)
        ? OptionalInt.of((Scores.distance(value) + 1) / 2)
        : OptionalInt.empty();
  }

  /**
   * {@return the estimate in centi-units, UGI's "cp"} Zero is level, and at 200 the side to move
   * wins about 85% of middle games. A forced win or loss is further from zero than any estimate.
   */
  public int centiUnits() {
    return value;
  }

  /** {@return the chance, from 0 to 1, that the side to move wins against an equal opponent} */
  public double winChance() {
    return chanceOfWinning(value);
  }

  /** {@return the chance, from 0 to 1, of a draw under the standard draw rules} */
  public double drawChance() {
    return Math.max(0, 1 - winChance() - lossChance());
  }

  /** {@return the chance, from 0 to 1, that the side to move loses against an equal opponent} */
  public double lossChance() {
    return chanceOfWinning(-value);
  }

  @Override
  public int compareTo(Score other) {
    return Integer.compare(value, other.value);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Score score && value == score.value;
  }

  @Override
  public int hashCode() {
    return value;
  }

  /** {@return words for people: "+0.35", "draw", "win in 3" or "loss in 2"} */
  @Override
  public String toString() {
    if (Scores.isDecided(value)) {
      return (isWin() ? "win in " : "loss in ") + turnsToWin().orElseThrow();
    }
    return draw ? "draw" : String.format(Locale.ROOT, "%+.2f", value / 100.0);
  }

  private static int checkTurns(int turns) {
    checkArgument(
        turns >= 0 && turns <= MAX_TURNS,
        "a win takes from 0 to %s turns, not %s",
        MAX_TURNS,
        turns);
    return turns;
  }

  private double chanceOfWinning(int value) {
    if (Scores.isDecided(value)) {
      return value > 0 ? 1 : 0;
    }
    return draw ? 0 : WinModel.FITTED.winChance(value, stones);
  }
}
