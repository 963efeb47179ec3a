package io.shobu.record.ssgf;

import com.google.common.collect.ImmutableList;
import io.shobu.BadInputException;
import io.shobu.rules.Direction;
import io.shobu.rules.Game;
import io.shobu.rules.Slide;
import io.shobu.rules.Square;
import io.shobu.rules.Turn;

/**
 * Turns in BSSGF's 16 bits. Every writer takes a game in this form, in which a million turns fill 2
 * MB; as objects they would fill 76.
 */
public final class PackedTurns {
  private static final int AGGRESSIVE_BOARD = 2;
  private static final int PASSIVE_SQUARE = 4;
  private static final int AGGRESSIVE_SQUARE = 8;
  private static final int DIRECTION = 12;
  private static final int LENGTH = 15;
  private static final int SQUARES = 16;

  /** SSGF numbers the directions as the enum does, clockwise from north. */
  private static final ImmutableList<Direction> DIRECTIONS =
      ImmutableList.copyOf(Direction.values());

  private PackedTurns() {}

  public static char[] of(Game game) {
    char[] turns = new char[game.length()];
    Game rest = game;
    for (int i = turns.length - 1; i >= 0; i--) {
      turns[i] = pack(rest.lastTurn().orElseThrow());
      rest = rest.undo().orElseThrow();
    }
    return turns;
  }

  public static Turn unpack(char bits) {
    Direction direction = DIRECTIONS.get((bits >> DIRECTION) & 7);
    int length = (bits >> LENGTH) + 1;
    return Turn.of(
        slide(bits & 3, (bits >> PASSIVE_SQUARE) & 15, direction, length),
        slide((bits >> AGGRESSIVE_BOARD) & 3, (bits >> AGGRESSIVE_SQUARE) & 15, direction, length));
  }

  /** The slide from a square numbered 0 to 15, rank by rank from a1. */
  public static Slide slide(int board, int square, Direction direction, int length) {
    Square from = Square.all().get(SQUARES * board + square);
    Square to =
        from.step(direction, length)
            .orElseThrow(
                () -> new BadInputException("the slide from " + from + " leaves the board"));
    return Slide.of(from, to);
  }

  private static char pack(Turn turn) {
    Slide passive = turn.passive();
    Slide aggressive = turn.aggressive();
    return (char)
        (passive.board()
            | (aggressive.board() << AGGRESSIVE_BOARD)
            | ((passive.from().index() % SQUARES) << PASSIVE_SQUARE)
            | ((aggressive.from().index() % SQUARES) << AGGRESSIVE_SQUARE)
            | (DIRECTIONS.indexOf(passive.direction()) << DIRECTION)
            | ((passive.length() - 1) << LENGTH));
  }
}
