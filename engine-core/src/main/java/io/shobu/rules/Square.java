package io.shobu.rules;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.collect.ImmutableList.toImmutableList;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.collect.ImmutableList;
import io.shobu.internal.board.Bits;
import io.shobu.text.Text;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One of the 64 squares, written as board, file and rank: {@code 0a1}. Boards 0 and 2 are dark, 1
 * and 3 light.
 */
public final class Square {
  private static final int WIDTH = Bits.BOARD_WIDTH;
  private static final ImmutableList<Square> ALL =
      IntStream.range(0, Bits.SQUARES).mapToObj(Square::new).collect(toImmutableList());

  private final int index;

  private Square(int index) {
    this.index = index;
  }

  /**
   * {@return the square at these coordinates}
   *
   * @param board 0 to 3
   * @param file 0 to 3, for files a to d
   * @param rank 0 to 3, for ranks 1 to 4
   * @throws IllegalArgumentException if a coordinate is out of range
   */
  public static Square of(int board, int file, int rank) {
    checkBoard(board);
    checkArgument(isCoordinate(file), "file %s is not between 0 and 3", file);
    checkArgument(isCoordinate(rank), "rank %s is not between 0 and 3", rank);
    return ALL.get(Bits.BOARD_SQUARES * board + WIDTH * rank + file);
  }

  /**
   * Reads a square such as {@code 0a1}, in either letter case.
   *
   * @throws NotationException if the text is not a square
   */
  @JsonCreator
  public static Square parse(String text) {
    String plain = Text.squeeze(text);
    if (!plain.matches("[0-3][a-d][1-4]")) {
      throw new NotationException(Fault.NOT_A_SQUARE.of(text));
    }
    return read(plain, 0, 1);
  }

  /** {@return all 64 squares, each at its {@link #index()}} */
  public static ImmutableList<Square> all() {
    return ALL;
  }

  /** {@return the board, 0 to 3} */
  public int board() {
    return Bits.boardOf(index);
  }

  /** {@return the file, 0 to 3 for a to d} */
  public int file() {
    return index % WIDTH;
  }

  /** {@return the rank, 0 to 3 for ranks 1 to 4} */
  public int rank() {
    return index / WIDTH % WIDTH;
  }

  /** {@return 16 × board + 4 × rank + file, the square's bit in {@link Position#bits}} */
  public int index() {
    return index;
  }

  /** {@return whether the square's board is dark} */
  public boolean isOnDarkBoard() {
    return Bits.has(Bits.DARK, index);
  }

  /** {@return whether the square's board is one of this side's home boards} */
  public boolean isOnHomeBoard(Side side) {
    return Bits.has(Bits.home(side.index()), index);
  }

  /** {@return the square this many steps away, or empty if that is off the board} */
  public Optional<Square> step(Direction direction, int steps) {
    long file = file() + (long) steps * direction.fileStep();
    long rank = rank() + (long) steps * direction.rankStep();
    return isCoordinate(file) && isCoordinate(rank)
        ? Optional.of(of(board(), (int) file, (int) rank))
        : Optional.empty();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Square square && index == square.index;
  }

  @Override
  public int hashCode() {
    return index;
  }

  /** {@return the square in notation, such as {@code 0a1}} */
  @JsonValue
  @Override
  public String toString() {
    return board() + name();
  }

  /** File and rank, without the board. */
  String name() {
    return new String(new char[] {(char) ('a' + file()), (char) ('1' + rank())});
  }

  /** Reads a board digit and a square's name from checked, lower-case text. */
  static Square read(String text, int boardAt, int nameAt) {
    return of(text.charAt(boardAt) - '0', text.charAt(nameAt) - 'a', text.charAt(nameAt + 1) - '1');
  }

  static void checkBoard(int board) {
    checkArgument(board >= 0 && board < Bits.BOARDS, "board %s is not between 0 and 3", board);
  }

  private static boolean isCoordinate(long value) {
    return value >= 0 && value < WIDTH;
  }
}
