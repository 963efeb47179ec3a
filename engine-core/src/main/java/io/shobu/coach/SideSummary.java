package io.shobu.coach;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import io.shobu.json.NotABean;
import io.shobu.rules.Side;
import java.util.EnumSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** How one side played in a reviewed game. Immutable. */
@NotABean
public final class SideSummary {
  /** A turn's accuracy halves for each time that it gives away this much of a chance. */
  private static final double HALVING = 0.15;

  private final Side side;
  private final ImmutableList<TurnReview> game;

  private SideSummary(Side side, ImmutableList<TurnReview> game) {
    this.side = side;
    this.game = game;
  }

  /** {@return the summary of a side, from the reviews of both sides' turns in order} */
  public static SideSummary of(Side side, List<TurnReview> turns) {
    return new SideSummary(requireNonNull(side), ImmutableList.copyOf(turns));
  }

  /** {@return whose turns are summed up} */
  public Side side() {
    return side;
  }

  /**
   * {@return the mean accuracy of the side's turns, from 0 to 1; empty if it played none} A turn's
   * is 1, halved for every 15 points that it gives away. A marked turn counts as giving away at
   * least 10 points, and a blunder or a missed win at least 30.
   */
  public OptionalDouble accuracy() {
    return ownTurns().mapToDouble(i -> StrictMath.pow(0.5, game.get(i).cost() / HALVING)).average();
  }

  /** {@return how many of the side's turns got each verdict, with every verdict in its order} */
  public ImmutableMap<Verdict, Integer> verdicts() {
    return Maps.toMap(
        EnumSet.allOf(Verdict.class),
        verdict -> (int) ownTurns().filter(i -> game.get(i).verdict() == verdict).count());
  }

  /**
   * {@return the index in the game, from 0, of the side's turn that gave away most} Of equal ones
   * it is the last. It is empty if none gave away 10 points.
   */
  public OptionalInt turningPoint() {
    return ownTurns()
        .filter(i -> game.get(i).givenAway() >= TurnReview.INACCURACY)
        .reduce((worst, i) -> game.get(i).givenAway() >= game.get(worst).givenAway() ? i : worst);
  }

  /** {@return words for people: "Black: best 9, mistake 1; accuracy 93%; turning point: turn 7"} */
  @Override
  public String toString() {
    OptionalDouble accuracy = accuracy();
    if (accuracy.isEmpty()) {
      return side + ": no turns";
    }
    String counts =
        verdicts().entrySet().stream()
            .filter(entry -> entry.getValue() > 0)
            .map(entry -> entry.getKey().inWords() + " " + entry.getValue())
            .collect(joining(", "));
    OptionalInt turn = turningPoint();
    return side
        + ": "
        + counts
        + "; accuracy "
        + Math.round(100 * accuracy.getAsDouble())
        + "%"
        + (turn.isPresent() ? "; turning point: turn " + (turn.getAsInt() + 1) : "");
  }

  private IntStream ownTurns() {
    return IntStream.range(0, game.size()).filter(i -> game.get(i).position().sideToMove() == side);
  }
}
