package io.shobu.rules;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import io.shobu.internal.board.Symmetries;
import io.shobu.json.NotABean;
import java.util.stream.IntStream;

/**
 * One of the game's 16 symmetries: a rotation or reflection of all four boards at once, with or
 * without the dark boards changing places with the light ones. A turn is legal in a position just
 * when its image is legal in the position's image. Immutable.
 */
@NotABean
public final class Symmetry {
  private static final ImmutableList<Symmetry> ALL =
      IntStream.range(0, Symmetries.COUNT).mapToObj(Symmetry::new).collect(toImmutableList());

  private final int index;

  private Symmetry(int index) {
    this.index = index;
  }

  /** {@return all 16; the first changes nothing} */
  public static ImmutableList<Symmetry> all() {
    return ALL;
  }

  /**
   * {@return a symmetry that takes a position to its {@linkplain Position#canonical canonical
   * form}}
   */
  public static Symmetry toCanonical(Position position) {
    return ALL.get(Symmetries.toCanonical(position.bits(Side.BLACK), position.bits(Side.WHITE)));
  }

  /** {@return the symmetry that undoes this one} */
  public Symmetry inverse() {
    return ALL.get(Symmetries.inverse(index));
  }

  /** {@return a position's image, with the same side to move and count of turns} */
  public Position apply(Position position) {
    return Position.of(
        Symmetries.apply(index, position.bits(Side.BLACK)),
        Symmetries.apply(index, position.bits(Side.WHITE)),
        position.sideToMove(),
        position.turnsPlayed());
  }

  /** {@return a turn's image} */
  public Turn apply(Turn turn) {
    return Turn.of(apply(turn.passive()), apply(turn.aggressive()));
  }

  /** {@return "symmetry" and its place in {@link #all}} */
  @Override
  public String toString() {
    return "symmetry " + index;
  }

  private Slide apply(Slide slide) {
    return Slide.of(apply(slide.from()), apply(slide.to()));
  }

  private Square apply(Square square) {
    return Square.all().get(Symmetries.applyToSquare(index, square.index()));
  }
}
