package io.shobu.coach;

import com.google.common.collect.ImmutableList;
import io.shobu.Explanation;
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
final class ReasonFinder {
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

  ReasonFinder(Position position, Assessment better, Assessment played) {
    this.position = position;
    this.better = better;
    this.played = played;
    afterBetter = position.play(better.turn());
    afterPlayed = position.play(played.turn());
    side = position.sideToMove();
    opponent = side.opponent();
  }

  Explanation first() {
    return missedWin()
        .or(this::forcedLoss)
        .or(this::stoneLostAtOnce)
        .or(this::missedShoveOff)
        .or(this::stoneLeftInDanger)
        .or(this::stoneLostLater)
        .or(this::missedThreat)
        .or(this::fewerStrides)
        .orElseGet(this::worseGame)
        .with("side", side);
  }

  private Optional<Explanation> missedWin() {
    if (!played.passesUpWinOf(better)) {
      return Optional.empty();
    }
    if (played.score().isWin()) {
      return Optional.of(
          Reason.SLOWER_WIN.of(
              played.isExact(), played.turnsToWin(), side, better.isExact(), better.turnsToWin()));
    }
    Explanation missed =
        better.turnsToWin() == 1
            ? finish(afterBetter, Reason.LAST_STONE_SPARED, Reason.BLOCKADE_MISSED)
            : Reason.WIN_PASSED_UP.of(better.isExact(), better.turnsToWin()).with("side", side);
    return Optional.of(
        forcedLoss().map(loss -> Reason.WIN_TURNED_TO_LOSS.of(missed, loss)).orElse(missed));
  }

  private Optional<Explanation> forcedLoss() {
    if (!played.losesSoonerThan(better)) {
      return Optional.empty();
    }
    if (played.turnsToWin() > 1) {
      return Optional.of(
          better.score().isLoss() && better.isExact()
              ? Reason.LOSS_HASTENED.of(
                  side, played.isExact(), played.turnsToWin(), better.turnsToWin())
              : Reason.LOSS_ALLOWED.of(side, played.isExact(), played.turnsToWin()));
    }
    return afterPlayed.legalTurns().stream()
        .map(afterPlayed::play)
        .filter(end -> end.outcome().isPresent())
        .findFirst()
        .map(end -> finish(end, Reason.LAST_STONE_LOST, Reason.BLOCKADE_ALLOWED));
  }

  private Optional<Explanation> stoneLostAtOnce() {
    return onlyIn(shovedOff(played, side, 2), shovedOff(better, side, 2))
        .map(
            stone ->
                Coach.alert(position, side, stone.board()) == Alert.WARNING
                    ? Reason.LAST_BUT_ONE_LOST.of(side, stone)
                    : Reason.STONE_LOST.of(side, stone));
  }

  private Optional<Explanation> missedShoveOff() {
    return onlyIn(shovedOff(better, opponent, 1), shovedOff(played, opponent, 1))
        .map(stone -> Reason.SHOVE_OFF_MISSED.of(side, stone));
  }

  private Optional<Explanation> stoneLeftInDanger() {
    return onlyIn(threatened(afterPlayed, side), threatened(afterBetter, side))
        .map(stone -> Reason.STONE_IN_DANGER.of(side, stone));
  }

  private Optional<Explanation> stoneLostLater() {
    int plies = Math.min(PLIES_TRUSTED, better.line().turns().size());
    return onlyIn(shovedOff(played, side, plies), shovedOff(better, side, plies))
        .map(stone -> Reason.STONE_LOST_LATER.of(side, stone.board()));
  }

  private Optional<Explanation> missedThreat() {
    return onlyIn(threatened(afterBetter, opponent), threatened(afterPlayed, opponent))
        .map(stone -> Reason.THREAT_MISSED.of(side, stone));
  }

  private Optional<Explanation> fewerStrides() {
    int left = strides(afterPlayed);
    int possible = strides(afterBetter);
    return possible - left >= STRIDES_THAT_MATTER
        ? Optional.of(Reason.FEWER_STRIDES.of(side, left, possible))
        : Optional.empty();
  }

  private Explanation worseGame() {
    if (played.score().centiUnits() > 0) {
      return Reason.LEAD_REDUCED.of(side);
    }
    if (played.score().centiUnits() == 0) {
      return Reason.LEAD_GIVEN_UP.of(side);
    }
    return (better.score().centiUnits() >= 0 ? Reason.LEAD_LOST : Reason.FURTHER_BEHIND).of(side);
  }

  /** How a finished game was won. */
  private Explanation finish(Position end, Reason byLastStone, Reason byBlockade) {
    OptionalInt board = end.outcome().map(Outcome::emptiedBoard).orElseGet(OptionalInt::empty);
    return board.isPresent() ? byLastStone.of(side, board.getAsInt()) : byBlockade.of(side);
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
}
