package io.shobu.diagram;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.base.Enums;
import com.google.common.collect.ImmutableSet;
import io.shobu.BadInputException;
import io.shobu.json.NotABean;
import io.shobu.rules.Game;
import io.shobu.rules.IllegalTurnException;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.rules.Slide;
import io.shobu.rules.Square;
import io.shobu.rules.Turn;
import io.shobu.text.Text;

/**
 * A picture of a position, with arrows and marks. It is immutable: each method returns a new one.
 *
 * <pre>{@code
 * String svg = Diagram.of(Position.start()).arrow(Turn.parse("0a1b2:3a1b2")).toSvg();
 * }</pre>
 */
@NotABean
public final class Diagram {
  /** The colour of an arrow or a mark. */
  public enum Colour {
    /** The default. */
    BLUE,
    /** By convention, a good turn. */
    GREEN,
    /** By convention, the turn that was played. */
    AMBER,
    /** By convention, a threat. */
    RED
  }

  private static final int SQUARE_LENGTH = "0a1".length();
  private static final int TURN_LENGTH = "0a1a21b1b2".length();

  private final Position position;
  private final Side seat;
  private final ImmutableSet<Mark> marks;

  private Diagram(Position position, Side seat, ImmutableSet<Mark> marks) {
    this.position = requireNonNull(position);
    this.seat = requireNonNull(seat);
    this.marks = marks;
  }

  /** {@return the position, with Black's home boards at the bottom} */
  public static Diagram of(Position position) {
    return new Diagram(position, Side.BLACK, ImmutableSet.of());
  }

  /** {@return the game's position, with amber arrows for the turn that led to it, if any did} */
  public static Diagram afterLastTurn(Game game) {
    Diagram plain = of(game.position());
    return game.lastTurn()
        .map(
            turn ->
                plain
                    .with(new Mark.Arrow(turn.passive(), Colour.AMBER, true, true))
                    .with(new Mark.Arrow(turn.aggressive(), Colour.AMBER, false, true)))
        .orElse(plain);
  }

  /** {@return the same with this side's home boards at the bottom} */
  public Diagram from(Side side) {
    return new Diagram(position, side, marks);
  }

  /** {@return the same with a turn in blue} */
  public Diagram arrow(Turn turn) {
    return arrow(turn, Colour.BLUE);
  }

  /**
   * {@return the same with a turn} Its passive slide is dotted. A red ring shows where it would
   * shove a stone to, and a red cross that it would shove one off.
   *
   * @throws IllegalTurnException if the side to move cannot play it
   */
  public Diagram arrow(Turn turn, Colour colour) {
    Position unused = position.play(turn);
    Slide attack = turn.aggressive();
    Diagram slides =
        with(new Mark.Arrow(turn.passive(), colour, true, false)).arrow(attack, colour);
    return position
        .shove(attack)
        .map(shove -> shove.to().<Mark>map(Mark.Landing::new).orElse(new Mark.ShoveOff(attack)))
        .map(slides::with)
        .orElse(slides);
  }

  /** {@return the same with one blue arrow} */
  public Diagram arrow(Slide slide) {
    return arrow(slide, Colour.BLUE);
  }

  /** {@return the same with one arrow} No stone need be able to make the slide. */
  public Diagram arrow(Slide slide, Colour colour) {
    return with(new Mark.Arrow(slide, colour, false, false));
  }

  /** {@return the same with a blue ring on a square} */
  public Diagram mark(Square square) {
    return mark(square, Colour.BLUE);
  }

  /** {@return the same with a ring on a square} */
  public Diagram mark(Square square, Colour colour) {
    return with(new Mark.Ring(square, colour));
  }

  /**
   * {@return the same with the turn, slide or square that the text names} A colour may come first,
   * as in {@code green=0a1b2:3a1b2} or {@code red=1b3}.
   *
   * @throws BadInputException if it is none of them, or an illegal turn
   */
  public Diagram draw(String text) {
    int equals = text.indexOf('=');
    Colour colour = equals < 0 ? Colour.BLUE : parseColour(text.substring(0, equals));
    String what = text.substring(equals + 1);
    int length = Text.squeeze(what).length();
    if (length <= SQUARE_LENGTH) {
      return mark(Square.parse(what), colour);
    }
    return length < TURN_LENGTH && !what.contains(":")
        ? arrow(Slide.parse(what), colour)
        : arrow(Turn.parse(what), colour);
  }

  /**
   * {@return an SVG document} It is ASCII, has no script or style sheet and refers to nothing
   * outside itself, so it serves as a file or inside a page, at any size.
   */
  public String toSvg() {
    return new Painter(position, new Layout(seat)).paint(marks);
  }

  private Diagram with(Mark mark) {
    return new Diagram(
        position, seat, ImmutableSet.<Mark>builder().addAll(marks).add(mark).build());
  }

  private static Colour parseColour(String name) {
    return Enums.getIfPresent(Colour.class, Ascii.toUpperCase(Text.trim(name)))
        .toJavaUtil()
        .orElseThrow(
            () ->
                new BadInputException(
                    Text.quote(name) + " is not a colour: write blue, green, amber or red"));
  }
}
