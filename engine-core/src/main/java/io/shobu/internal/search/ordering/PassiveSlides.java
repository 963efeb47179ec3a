package io.shobu.internal.search.ordering;

import io.shobu.internal.board.Bits;
import io.shobu.internal.board.PackedSlides;
import io.shobu.internal.board.Vectors;
import java.util.Arrays;

/**
 * A position's passive slides for each vector and colour, best first. They are sorted as they come,
 * with no branch that the processor could mispredict.
 */
final class PassiveSlides {
  /** The rank of a slide that is not there, below that of any turn by far. */
  private static final int ABSENT = -(1 << 19);

  private static final int SQUARE_BITS = 6;
  private static final int PLACES = Bits.MAX_STONES;
  private static final int COLOURS = 2;
  private static final int QUIET_ENTRIES = Vectors.COUNT * COLOURS * PLACES;

  /**
   * A rank above a square. Shoves are sorted too, to save a branch, into entries that none reads.
   */
  private final int[] entries = new int[4 * QUIET_ENTRIES];

  /** 1 if a turn with this rank has a passive slide, and 0 if not. */
  static int oneIfReal(int turnRank) {
    return (ABSENT / 2 - turnRank) >>> (Integer.SIZE - 1);
  }

  void clear() {
    Arrays.fill(entries, 0, QUIET_ENTRIES, ABSENT << SQUARE_BITS);
  }

  /** Adds a packed slide of a home board, unless it shoves. */
  void add(int slide, int rank) {
    int at = PackedSlides.kind(slide) * QUIET_ENTRIES + firstOf(slide);
    int entry = rank << SQUARE_BITS | PackedSlides.from(slide);
    int first = entries[at];
    int second = entries[at + 1];
    int third = entries[at + 2];
    entries[at] = Math.max(first, entry);
    entries[at + 1] = Math.max(second, Math.min(first, entry));
    entries[at + 2] = Math.max(third, Math.min(second, entry));
    entries[at + 3] = Math.min(third, entry);
  }

  /** The rank of the passive slide that is in this place among an attack's, from 0. */
  int rank(int attack, int place) {
    return place == PLACES ? ABSENT : entry(attack, place) >> SQUARE_BITS;
  }

  /** The square of that slide. */
  int from(int attack, int place) {
    return entry(attack, place) & (Bits.SQUARES - 1);
  }

  private int entry(int attack, int place) {
    return entries[firstOf(attack ^ Bits.BOARD_SQUARES) + place];
  }

  private static int firstOf(int slide) {
    int colour = Bits.boardOf(PackedSlides.from(slide)) & 1;
    return (PackedSlides.vector(slide) * COLOURS + colour) * PLACES;
  }
}
