package io.shobu.coach;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.collect.ImmutableList.toImmutableList;
import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import io.shobu.internal.board.Bits;
import io.shobu.internal.board.Slides;
import io.shobu.internal.board.Vectors;
import io.shobu.rules.Direction;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.rules.Slide;
import io.shobu.rules.Square;
import io.shobu.rules.Turn;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * States facts about either side, whoever is to move.
 *
 * <pre>{@code
 * for (Threat threat : Coach.threatsTo(position, Side.BLACK)) {
 *   System.out.println(threat.attack() + " would shove off " + threat.stone());
 * }
 * }</pre>
 */
public final class Coach {
  private static final ImmutableList<Stride> STRIDES =
      Arrays.stream(Direction.values())
          .flatMap(direction -> Stream.of(new Stride(direction, 1), new Stride(direction, 2)))
          .collect(toImmutableList());

  private Coach() {}

  /**
   * {@return the directions and lengths in which a home board's owner has room for a passive slide
   * there} Whether an attack could complete the turn does not matter.
   *
   * @param homeBoard 0 or 1 for Black, 2 or 3 for White
   * @throws IllegalArgumentException if there is no such board
   */
  public static ImmutableSet<Stride> openStrides(Position position, int homeBoard) {
    Side owner = Square.of(homeBoard, 0, 0).isOnHomeBoard(Side.BLACK) ? Side.BLACK : Side.WHITE;
    return slides(position, owner)
        .filter(slide -> slide.board() == homeBoard)
        .filter(
            slide ->
                Bits.has(
                    Slides.quiet(
                        position.bits(owner), position.bits(owner.opponent()), vectorOf(slide)),
                    slide.from().index()))
        .map(Coach::strideOf)
        .collect(toImmutableSet());
  }

  /**
   * {@return the attacks with which a side's opponent, if it were to move, could shove off one of
   * its stones} Each has a passive slide to go with it. There are none once a board is emptied.
   */
  public static ImmutableList<Threat> threatsTo(Position position, Side side) {
    Position theirs = withToMove(position, side.opponent());
    return theirs.legalTurns().stream()
        .map(Turn::aggressive)
        .distinct()
        .sorted()
        .flatMap(
            attack ->
                theirs.shove(attack).stream()
                    .filter(shove -> shove.to().isEmpty())
                    .map(shove -> new Threat(attack, shove.from())))
        .collect(toImmutableList());
  }

  /**
   * {@return the attacks on a side's stones that its opponent has a passive slide for, but that a
   * second stone blocks} A stone that some other attack can shove off is not safe, so it is left
   * out. There are none once a board is emptied.
   */
  public static ImmutableList<Block> blocksFor(Position position, Side side) {
    if (Bits.hasEmptyBoard(position.bits(side))
        || Bits.hasEmptyBoard(position.bits(side.opponent()))) {
      return ImmutableList.of();
    }
    ImmutableSet<Square> threatened =
        threatsTo(position, side).stream().map(Threat::stone).collect(toImmutableSet());
    return slides(position, side.opponent())
        .flatMap(attack -> block(position, attack, side).stream())
        .filter(block -> !threatened.contains(block.stone()))
        .filter(block -> hasPassiveSlide(position, side.opponent(), block.attack()))
        .collect(toImmutableList());
  }

  /**
   * {@return how near a side is to losing on a board, given as 0 to 3}
   *
   * @throws IllegalArgumentException if there is no such board
   */
  public static Alert alert(Position position, Side side, int board) {
    return switch (position.stoneCount(side, board)) {
      case 0, 1 -> Alert.ALARM;
      case 2 -> Alert.WARNING;
      default -> Alert.NONE;
    };
  }

  /** {@return the boards on which a side has the fewest stones, in order; all four if level} */
  public static ImmutableList<Integer> weakestBoards(Position position, Side side) {
    int fewest = boards().map(board -> position.stoneCount(side, board)).min().orElseThrow();
    return boards()
        .filter(board -> position.stoneCount(side, board) == fewest)
        .boxed()
        .collect(toImmutableList());
  }

  /**
   * {@return the colours that a side's last passive slides have fed}
   *
   * @param turns how many of that side's turns to look back, if it has played so many
   * @throws IllegalArgumentException if {@code turns} is negative
   */
  public static Feeding feeding(Game game, Side side, int turns) {
    checkArgument(turns >= 0, "the number of turns must be 0 or more, not %s", turns);
    ImmutableList<Square> attackers =
        Stream.iterate(game, past -> past.length() > 0, past -> past.undo().orElseThrow())
            .filter(past -> past.position().sideToMove() == side.opponent())
            .limit(turns)
            .map(past -> past.lastTurn().orElseThrow().aggressive().from())
            .collect(toImmutableList());
    int dark = (int) attackers.stream().filter(Square::isOnDarkBoard).count();
    return new Feeding(dark, attackers.size() - dark);
  }

  private static Optional<Block> block(Position position, Slide attack, Side defender) {
    long stones = position.bits(Side.BLACK) | position.bits(Side.WHITE);
    int[] inLane =
        Slides.stonesAhead(stones, attack.from().index(), vectorOf(attack), attack.length() + 1);
    return inLane.length >= 2 && Bits.has(position.bits(defender), inLane[0])
        ? Optional.of(new Block(attack, Square.all().get(inLane[0]), Square.all().get(inLane[1])))
        : Optional.empty();
  }

  private static boolean hasPassiveSlide(Position position, Side attacker, Slide attack) {
    int darkHome = attacker == Side.BLACK ? 0 : 2;
    int home = attack.from().isOnDarkBoard() ? darkHome + 1 : darkHome;
    return openStrides(position, home).contains(strideOf(attack));
  }

  /** Every slide of a side's stones that stays on the board, whatever is in its way. */
  private static Stream<Slide> slides(Position position, Side side) {
    return Square.all().stream()
        .filter(square -> Bits.has(position.bits(side), square.index()))
        .flatMap(
            from ->
                STRIDES.stream()
                    .flatMap(stride -> from.step(stride.direction(), stride.length()).stream())
                    .map(to -> Slide.of(from, to)));
  }

  private static int vectorOf(Slide slide) {
    return Vectors.spanning(
        slide.to().file() - slide.from().file(), slide.to().rank() - slide.from().rank());
  }

  private static Stride strideOf(Slide slide) {
    return new Stride(slide.direction(), slide.length());
  }

  private static Position withToMove(Position position, Side side) {
    return Position.of(position.bits(Side.BLACK), position.bits(Side.WHITE), side, 0);
  }

  private static IntStream boards() {
    return IntStream.range(0, Bits.BOARDS);
  }
}
