package io.shobu.rules;

import io.shobu.internal.board.Bits;
import io.shobu.internal.board.Slides;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Puts into words why a turn or a position is refused. */
final class Legality {
  private Legality() {}

  static void checkStones(long black, long white) {
    if ((black & white) != 0) {
      Square shared = Square.all().get(Long.numberOfTrailingZeros(black & white));
      throw new IllegalPositionException("both sides have a stone on " + shared);
    }
    checkCounts(Side.BLACK, black);
    checkCounts(Side.WHITE, white);
    if (Bits.hasEmptyBoard(black) && Bits.hasEmptyBoard(white)) {
      throw new IllegalPositionException(
          "both sides have a board with none of their stones, but only one side can have lost");
    }
  }

  static Optional<String> objection(Position position, Turn turn) {
    return toPassive(position, turn.passive())
        .or(() -> toPairing(turn.passive(), turn.aggressive()))
        .or(() -> toOwner(position, turn.aggressive()))
        .or(() -> toShove(position, turn.aggressive()));
  }

  static Optional<String> objection(Position position, Slide passive) {
    return toPassive(position, passive).or(() -> toCompletion(position, passive));
  }

  private static void checkCounts(Side side, long stones) {
    for (int board = 0; board < Bits.BOARDS; board++) {
      int count = Bits.countOn(stones, board);
      if (count > Bits.MAX_STONES) {
        throw new IllegalPositionException(
            side + " has " + count + " stones on board " + board + "; four is the most");
      }
    }
  }

  private static Optional<String> toPassive(Position position, Slide passive) {
    Optional<Outcome> outcome = position.outcome();
    if (outcome.isPresent()) {
      return because("the game is over (%s)", outcome.get());
    }
    Side mover = position.sideToMove();
    if (!passive.from().isOnHomeBoard(mover)) {
      return because(
          "the passive slide must be on one of %s's home boards, %s",
          mover, mover == Side.BLACK ? "0 or 1" : "2 or 3");
    }
    return toOwner(position, passive)
        .or(
            () ->
                stonesAhead(position, passive, passive.length()).stream()
                    .findFirst()
                    .map(stone -> "a passive slide cannot shove, and " + stone + " is taken"));
  }

  private static Optional<String> toCompletion(Position position, Slide passive) {
    return position.aggressiveSlides(passive).isEmpty()
        ? because(
            "no %s stone on a %s board can go %s to complete the turn",
            position.sideToMove(), colour(!passive.from().isOnDarkBoard()), describe(passive))
        : Optional.empty();
  }

  private static Optional<String> toPairing(Slide passive, Slide aggressive) {
    boolean dark = passive.from().isOnDarkBoard();
    if (passive.board() == aggressive.board()) {
      return because(
          "both slides are on board %s; the attack must be on a %s board",
          passive.board(), colour(!dark));
    }
    if (dark == aggressive.from().isOnDarkBoard()) {
      return because(
          "boards %s and %s are both %s; the attack must be on a %s board",
          passive.board(), aggressive.board(), colour(dark), colour(!dark));
    }
    return passive.vector() == aggressive.vector()
        ? Optional.empty()
        : because(
            "the passive slide goes %s but the attack goes %s; they must match",
            describe(passive), describe(aggressive));
  }

  private static Optional<String> toOwner(Position position, Slide slide) {
    Optional<Side> owner = position.stoneAt(slide.from());
    if (owner.isEmpty()) {
      return because("there is no stone on %s", slide.from());
    }
    return owner.get() == position.sideToMove()
        ? Optional.empty()
        : because(
            "the stone on %s is %s's, and %s is to move",
            slide.from(), owner.get(), position.sideToMove());
  }

  private static Optional<String> toShove(Position position, Slide attack) {
    List<Square> inPath = stonesAhead(position, attack, attack.length());
    if (inPath.isEmpty()) {
      return Optional.empty();
    }
    Side mover = position.sideToMove();
    if (Bits.has(position.bits(mover), inPath.get(0).index())) {
      return because("%s cannot shove its own stone on %s", mover, inPath.get(0));
    }
    List<Square> inLane = stonesAhead(position, attack, attack.length() + 1);
    return inLane.size() == 1
        ? Optional.empty()
        : because(
            "the stone on %s is blocked by the one on %s; an attack never shoves two stones",
            inLane.get(0), inLane.get(1));
  }

  private static List<Square> stonesAhead(Position position, Slide slide, int steps) {
    long stones = position.bits(Side.BLACK) | position.bits(Side.WHITE);
    return Arrays.stream(Slides.stonesAhead(stones, slide.from().index(), slide.vector(), steps))
        .mapToObj(Square.all()::get)
        .toList();
  }

  private static String describe(Slide slide) {
    String direction = slide.direction().name().toLowerCase(Locale.ROOT).replace('_', '-');
    return (slide.length() == 1 ? "one square " : "two squares ") + direction;
  }

  private static String colour(boolean dark) {
    return dark ? "dark" : "light";
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency of the module.
  private static Optional<String> because(String format, Object... arguments) {
    return Optional.of(String.format(Locale.ROOT, format, arguments));
  }
}
