package io.shobu.rules;

import com.google.common.collect.ImmutableList;
import io.shobu.internal.board.Bits;
import io.shobu.internal.board.Slides;
import io.shobu.internal.board.Symmetries;
import io.shobu.internal.board.Vectors;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * Lists turns in the order of their text, without sorting. Text orders squares by file and then
 * rank, which is the order of the bits once the boards are transposed.
 */
final class SortedTurns {
  /** Ordered by the file and then the rank that they lead to. */
  private static final int[] VECTORS =
      IntStream.range(0, Vectors.COUNT)
          .boxed()
          .sorted(
              Comparator.<Integer>comparingInt(
                      vector -> Vectors.fileStep(vector) * Vectors.length(vector))
                  .thenComparingInt(vector -> Vectors.rankStep(vector) * Vectors.length(vector)))
          .mapToInt(vector -> vector)
          .toArray();

  private static final int[] TRANSPOSED =
      IntStream.range(0, Bits.SQUARES)
          .map(square -> Symmetries.applyToSquare(Symmetries.TRANSPOSE, square))
          .toArray();

  /** By a vector's place in {@link #VECTORS}: the stones that can attack with it, transposed. */
  private final long[] attackers = new long[Vectors.COUNT];

  /** By square of the mover's home boards: the places of the vectors that it can slide with. */
  private final char[] passiveVectors = new char[2 * Bits.BOARD_SQUARES];

  private int count;

  private SortedTurns() {}

  static ImmutableList<Turn> of(long mine, long theirs, int side) {
    if (Bits.hasEmptyBoard(mine) || Bits.hasEmptyBoard(theirs)) {
      return ImmutableList.of();
    }
    SortedTurns slides = new SortedTurns();
    for (int place = 0; place < Vectors.COUNT; place++) {
      slides.addVector(place, mine, theirs, side);
    }
    return slides.list(mine & Bits.home(side));
  }

  private void addVector(int place, long mine, long theirs, int side) {
    long quiet = Slides.quiet(mine, theirs, VECTORS[place]);
    long attacking = quiet | Slides.shoving(mine, theirs, VECTORS[place]);
    attackers[place] = Symmetries.apply(Symmetries.TRANSPOSE, attacking);
    for (long rest = quiet & Bits.home(side); rest != 0; rest &= rest - 1) {
      int passive = Long.numberOfTrailingZeros(rest);
      passiveVectors[passive % passiveVectors.length] |= (char) (1 << place);
      count += Long.bitCount(attacking & Bits.otherColour(passive));
    }
  }

  private ImmutableList<Turn> list(long homeStones) {
    ImmutableList.Builder<Turn> turns = ImmutableList.builderWithExpectedSize(count);
    for (long rest = Symmetries.apply(Symmetries.TRANSPOSE, homeStones);
        rest != 0;
        rest &= rest - 1) {
      int passive = TRANSPOSED[Long.numberOfTrailingZeros(rest)];
      for (int places = passiveVectors[passive % passiveVectors.length];
          places != 0;
          places &= places - 1) {
        addTurns(passive, Integer.numberOfTrailingZeros(places), turns);
      }
    }
    return turns.build();
  }

  private void addTurns(int passive, int place, ImmutableList.Builder<Turn> turns) {
    int vector = VECTORS[place];
    Slide first = Slide.unpack(passive, vector);
    for (long rest = attackers[place] & Bits.otherColour(passive); rest != 0; rest &= rest - 1) {
      turns.add(Turn.of(first, Slide.unpack(TRANSPOSED[Long.numberOfTrailingZeros(rest)], vector)));
    }
  }
}
