package io.shobu.rules;

import io.shobu.Explanation;
import io.shobu.internal.board.Bits;
import io.shobu.internal.board.Slides;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Finds why a turn or a position is refused. */
final class Legality {
  private Legality() {}

  static void checkStones(long black, long white) {
    if ((black & white) != 0) {
      Square shared = Square.all().get(Long.numberOfTrailingZeros(black & white));
      throw new IllegalPositionException(Fault.SHARED_SQUARE.of(shared));
    }
    checkCounts(Side.BLACK, black);
    checkCounts(Side.WHITE, white);
    if (Bits.hasEmptyBoard(black) && Bits.hasEmptyBoard(white)) {
      throw new IllegalPositionException(Fault.BOTH_HAVE_LOST.of());
    }
  }

  static Optional<Explanation> objection(Position position, Turn turn) {
    return toPassive(position, turn.passive())
        .or(() -> toPairing(turn.passive(), turn.aggressive()))
        .or(() -> toOwner(position, turn.aggressive()))
        .or(() -> toShove(position, turn.aggressive()));
  }

  static Optional<Explanation> objection(Position position, Slide passive) {
    return toPassive(position, passive).or(() -> toCompletion(position, passive));
  }

  private static void checkCounts(Side side, long stones) {
    for (int board = 0; board < Bits.BOARDS; board++) {
      int count = Bits.countOn(stones, board);
      if (count > Bits.MAX_STONES) {
        throw new IllegalPositionException(Fault.TOO_MANY_STONES.of(side, count, board));
      }
    }
  }

  private static Optional<Explanation> toPassive(Position position, Slide passive) {
    Optional<Outcome> outcome = position.outcome();
    if (outcome.isPresent()) {
      return because(Fault.GAME_OVER, outcome.get());
    }
    Side mover = position.sideToMove();
    if (!passive.from().isOnHomeBoard(mover)) {
      return because(Fault.NOT_HOME_BOARD, mover);
    }
    return toOwner(position, passive)
        .or(
            () ->
                stonesAhead(position, passive, passive.length()).stream()
                    .findFirst()
                    .map(Fault.PASSIVE_BLOCKED::of));
  }

  private static Optional<Explanation> toCompletion(Position position, Slide passive) {
    return position.aggressiveSlides(passive).isEmpty()
        ? because(Fault.NO_ATTACK, position.sideToMove(), passive)
        : Optional.empty();
  }

  private static Optional<Explanation> toPairing(Slide passive, Slide aggressive) {
    if (passive.board() == aggressive.board()) {
      return because(Fault.SAME_BOARD, passive);
    }
    if (passive.from().isOnDarkBoard() == aggressive.from().isOnDarkBoard()) {
      return because(Fault.SAME_COLOUR, passive, aggressive);
    }
    return passive.vector() == aggressive.vector()
        ? Optional.empty()
        : because(Fault.SLIDES_DIFFER, passive, aggressive);
  }

  private static Optional<Explanation> toOwner(Position position, Slide slide) {
    Optional<Side> owner = position.stoneAt(slide.from());
    if (owner.isEmpty()) {
      return because(Fault.NO_STONE, slide.from());
    }
    return owner.get() == position.sideToMove()
        ? Optional.empty()
        : because(Fault.OPPONENTS_STONE, slide.from(), position.sideToMove());
  }

  private static Optional<Explanation> toShove(Position position, Slide attack) {
    List<Square> inPath = stonesAhead(position, attack, attack.length());
    if (inPath.isEmpty()) {
      return Optional.empty();
    }
    Side mover = position.sideToMove();
    if (Bits.has(position.bits(mover), inPath.get(0).index())) {
      return because(Fault.SHOVES_OWN_STONE, mover, inPath.get(0));
    }
    List<Square> inLane = stonesAhead(position, attack, attack.length() + 1);
    return inLane.size() == 1
        ? Optional.empty()
        : because(Fault.SHOVES_TWO_STONES, inLane.get(0), inLane.get(1));
  }

  private static List<Square> stonesAhead(Position position, Slide slide, int steps) {
    long stones = position.bits(Side.BLACK) | position.bits(Side.WHITE);
    return Arrays.stream(Slides.stonesAhead(stones, slide.from().index(), slide.vector(), steps))
        .mapToObj(Square.all()::get)
        .toList();
  }

  private static Optional<Explanation> because(Fault fault, Object... values) {
    return Optional.of(fault.of(values));
  }
}
