package io.shobu.coach;

import com.google.common.collect.ImmutableList;
import io.shobu.rules.Outcome;
import io.shobu.rules.Position;
import io.shobu.rules.Shove;
import io.shobu.rules.Side;
import io.shobu.rules.Square;
import io.shobu.rules.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Says why a turn is worse than another, by the plainest fact that tells their lines apart. */
final class Reasons {
  /** The turn, a reply, and two more of each. The far end of a line is guesswork. */
  private static final int PLIES_TRUSTED = 6;

  private static final int STRIDES_THAT_MATTER = 3;

  private final Position position;
  private final Assessment better;
  private final Assessment played;
  private final Position afterBetter;
  private final Position afterPlayed;
  private final Side side;
  private final Side opponent;

  Reasons(Position position, Assessment better, Assessment played) {
    this.position = position;
    this.better = better;
    this.played = played;
    afterBetter = position.play(better.turn());
    afterPlayed = position.play(played.turn());
    side = position.sideToMove();
    opponent = side.opponent();
  }

  String first() {
    return missedWin()
        .or(this::forcedLoss)
        .or(this::stoneLostAtOnce)
        .or(this::missedShoveOff)
        .or(this::stoneLeftInDanger)
        .or(this::stoneLostLater)
        .or(this::missedThreat)
        .or(this::fewerStrides)
        .orElseGet(this::worseGame);
  }

  private Optional<String> missedWin() {
    if (!played.passesUpWinOf(better)) {
      return Optional.empty();
    }
    if (played.score().isWin()) {
      return Optional.of(
          "wins " + distance(played) + " where " + side + " could win " + distance(better));
    }
    String missed =
        better.turnsToWin() == 1
            ? "misses the chance to " + finish(afterBetter, opponent)
            : "passes up a win " + distance(better);
    return Optional.of(missed + forcedLoss().map(loss -> ", and " + loss).orElse(""));
  }

  private Optional<String> forcedLoss() {
    if (!played.losesSoonerThan(better)) {
      return Optional.empty();
    }
    if (played.turnsToWin() > 1) {
      String instead =
          better.score().isLoss() && better.isExact() ? " instead of " + better.turnsToWin() : "";
      return Optional.of("lets " + opponent + " force a win " + distance(played) + instead);
    }
    return afterPlayed.legalTurns().stream()
        .map(afterPlayed::play)
        .filter(end -> end.outcome().isPresent())
        .findFirst()
        .map(end -> "lets " + opponent + " " + finish(end, side));
  }

  private Optional<String> stoneLostAtOnce() {
    return onlyIn(shovedOff(played, side, 2), shovedOff(better, side, 2))
        .map(stone -> "lets " + opponent + " shove off " + stoneOf(side, stone) + alarm(stone));
  }

  private Optional<String> missedShoveOff() {
    return onlyIn(shovedOff(better, opponent, 1), shovedOff(played, opponent, 1))
        .map(stone -> "misses the chance to shove off " + stoneOf(opponent, stone));
  }

  private Optional<String> stoneLeftInDanger() {
    return onlyIn(threatened(afterPlayed, side), threatened(afterBetter, side))
        .map(stone -> "leaves " + stoneOf(side, stone) + " in danger");
  }

  private Optional<String> stoneLostLater() {
    int plies = Math.min(PLIES_TRUSTED, better.line().turns().size());
    return onlyIn(shovedOff(played, side, plies), shovedOff(better, side, plies))
        .map(stone -> "soon costs " + side + " a stone on board " + stone.board());
  }

  private Optional<String> missedThreat() {
    return onlyIn(threatened(afterBetter, opponent), threatened(afterPlayed, opponent))
        .map(stone -> "misses the chance to threaten " + stoneOf(opponent, stone));
  }

  private Optional<String> fewerStrides() {
    int left = strides(afterPlayed);
    int possible = strides(afterBetter);
    return possible - left >= STRIDES_THAT_MATTER
        ? Optional.of(
            "leaves " + side + "'s home boards " + left + " ways to slide instead of " + possible)
        : Optional.empty();
  }

  private String worseGame() {
    if (played.score().centiUnits() >= 0) {
      return "gives up some of " + side + "'s lead";
    }
    return better.score().centiUnits() >= 0
        ? "hands " + opponent + " the lead"
        : "lets " + opponent + " pull further ahead";
  }

  private String alarm(Square lost) {
    return Coach.alert(position, side, lost.board()) == Alert.WARNING
        ? ", leaving only one there"
        : "";
  }

  private static String stoneOf(Side owner, Square square) {
    return owner + "'s stone on " + square.toString().substring(1) + " of board " + square.board();
  }

  /** How a finished game was won. */
  private static String finish(Position end, Side loser) {
    OptionalInt board = end.outcome().map(Outcome::emptiedBoard).orElseGet(OptionalInt::empty);
    return board.isPresent()
        ? "shove off " + loser + "'s last stone on board " + board.getAsInt()
        : "leave " + loser + " with no legal turn";
  }

  /** The stones that an owner loses in the first plies of a line. */
  private List<Square> shovedOff(Assessment assessed, Side owner, int plies) {
    List<Square> lost = new ArrayList<>();
    Position now = position;
    ImmutableList<Turn> turns = assessed.line().turns();
    for (Turn turn : turns.subList(0, Math.min(plies, turns.size()))) {
      if (now.sideToMove() != owner) {
        now.shove(turn.aggressive())
            .filter(shove -> shove.to().isEmpty())
            .map(Shove::from)
            .ifPresent(lost::add);
      }
      now = now.play(turn);
    }
    return lost;
  }

  /** A stone that makes the first list the longer: one on a board where the second has fewer. */
  private static Optional<Square> onlyIn(List<Square> stones, List<Square> others) {
    return stones.stream()
        .filter(stone -> stones.size() > others.size())
        .filter(stone -> countOn(stones, stone.board()) > countOn(others, stone.board()))
        .findFirst();
  }

  private static long countOn(List<Square> stones, int board) {
    return stones.stream().filter(stone -> stone.board() == board).count();
  }

  private static List<Square> threatened(Position position, Side owner) {
    return Coach.threatsTo(position, owner).stream().map(Threat::stone).distinct().toList();
  }

  private int strides(Position after) {
    int darkHome = side == Side.BLACK ? 0 : 2;
    return Coach.openStrides(after, darkHome).size()
        + Coach.openStrides(after, darkHome + 1).size();
  }

  private static String distance(Assessment forced) {
    return (forced.isExact() ? "in " : "within ") + forced.turnsToWin();
  }
}
