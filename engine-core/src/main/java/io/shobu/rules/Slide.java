package io.shobu.rules;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.collect.ImmutableList;
import io.shobu.internal.board.Bits;
import io.shobu.internal.board.Vectors;
import io.shobu.text.Text;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Half a turn: one stone moved one or two squares in a straight line on one board. It is written as
 * board, start and end, {@code 0a1a2}, and slides sort as their text does.
 */
public final class Slide implements Comparable<Slide> {
  static final String SYNTAX = "[0-3][a-d][1-4][a-d][1-4]";

  private static final Pattern PATTERN = Pattern.compile(SYNTAX);
  private static final ImmutableList<Direction> DIRECTIONS =
      ImmutableList.copyOf(Direction.values());

  /** By vector and square, so that listing turns makes no slide. */
  private static final Slide[] ALL = all();

  private final Square from;
  private final Square to;
  private final int vector;

  private Slide(Square from, Square to, int vector) {
    this.from = from;
    this.to = to;
    this.vector = vector;
  }

  /**
   * {@return the slide between two squares}
   *
   * @throws IllegalTurnException unless they are one or two squares apart, in line, on one board
   */
  public static Slide of(Square from, Square to) {
    if (from.board() != to.board()) {
      throw new IllegalTurnException(Fault.LEAVES_BOARD.of(from, to));
    }
    int vector = Vectors.spanning(to.file() - from.file(), to.rank() - from.rank());
    if (vector < 0) {
      throw new IllegalTurnException(Fault.NOT_STRAIGHT.of(from, to));
    }
    return unpack(from.index(), vector);
  }

  /**
   * Reads a slide such as {@code 0a1a2}, in either letter case.
   *
   * @throws NotationException if the text is not a board and two squares
   * @throws IllegalTurnException if no stone could slide between the squares
   */
  @JsonCreator
  public static Slide parse(String text) {
    String plain = Text.squeeze(text);
    if (!PATTERN.matcher(plain).matches()) {
      throw new NotationException(Fault.NOT_A_SLIDE.of(text));
    }
    return read(plain, 0);
  }

  /** {@return where the stone starts} */
  public Square from() {
    return from;
  }

  /** {@return where the stone ends} */
  public Square to() {
    return to;
  }

  /** {@return the board, 0 to 3} */
  public int board() {
    return from.board();
  }

  /** {@return which way the stone goes} */
  public Direction direction() {
    return DIRECTIONS.get(Vectors.direction(vector));
  }

  /** {@return how many squares the stone goes, 1 or 2} */
  public int length() {
    return Vectors.length(vector);
  }

  @Override
  public int compareTo(Slide other) {
    return Integer.compare(sortKey(), other.sortKey());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Slide slide && from.equals(slide.from) && vector == slide.vector;
  }

  @Override
  public int hashCode() {
    return from.index() * Vectors.COUNT + vector;
  }

  /** {@return the slide in notation, such as {@code 0a1a2}} */
  @JsonValue
  @Override
  public String toString() {
    return from + to.name();
  }

  int vector() {
    return vector;
  }

  /** The slide from a square by a vector that stays on the board. */
  static Slide unpack(int from, int vector) {
    return ALL[vector * Bits.SQUARES + from];
  }

  private static Slide[] all() {
    Slide[] all = new Slide[Vectors.COUNT * Bits.SQUARES];
    for (int vector = 0; vector < Vectors.COUNT; vector++) {
      for (long rest = Vectors.room(vector, Vectors.length(vector)); rest != 0; rest &= rest - 1) {
        Square from = Square.all().get(Long.numberOfTrailingZeros(rest));
        Square to = Square.all().get(from.index() + Vectors.offset(vector));
        all[vector * Bits.SQUARES + from.index()] = new Slide(from, to, vector);
      }
    }
    return all;
  }

  /** Reads a slide from lower-case text that matches {@link #SYNTAX} at {@code start}. */
  static Slide read(String text, int start) {
    return of(Square.read(text, start, start + 1), Square.read(text, start, start + 3));
  }

  /** Two bits for each character of the notation. */
  private int sortKey() {
    return board() << 8 | from.file() << 6 | from.rank() << 4 | to.file() << 2 | to.rank();
  }
}
