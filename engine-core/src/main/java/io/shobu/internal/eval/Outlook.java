package io.shobu.internal.eval;

import io.shobu.internal.board.Bits;
import io.shobu.internal.board.BoardState;
import io.shobu.internal.board.LaneSlides;
import io.shobu.internal.board.Lanes;
import io.shobu.internal.board.PackedSlides;
import io.shobu.internal.board.Slides;
import io.shobu.internal.board.Threats;

/**
 * One board as each of the mover's slides would leave it. That depends on no other board, so it can
 * be cached. It is filled again and again, by one thread.
 */
public final class Outlook {
  /**
   * For the mover's home boards and then the opponent's, each entry of {@link Lanes}: its part of a
   * {@link #prospect}, but with the mover's exposed stones as the last set.
   */
  private static final long[][] BY_LANE = {table(0), table(1)};

  private final int[] slides = new int[LaneSlides.ROOM];
  private final long[] prospects = new long[LaneSlides.ROOM];

  /** Looks at a board of a position, and returns how many slides the mover has on it. */
  public int set(BoardState position, int board) {
    int mine = Bits.on(position.mine(), board);
    int theirs = Bits.on(position.theirs(), board);
    int exposed = Bits.on(position.opponent().victims(), board);
    long[] byLane = BY_LANE[board >>> 1];
    int count = LaneSlides.generate(mine, theirs, slides);
    for (int i = 0; i < count; i++) {
      int from = PackedSlides.from(slides[i]);
      int vector = PackedSlides.vector(slides[i]);
      int moved = (int) Slides.slide(mine, from, vector);
      long after = union(byLane, moved, (int) Slides.shove(theirs, from, vector));
      int victims = (int) after & Bits.ONE_BOARD;
      int flags =
          Integer.signum(Bits.on(after, 2))
              | Integer.signum(victims) << 1
              | Integer.signum(victims & moved & ~mine) << 2
              | (exposed >>> from & 1) << 3;
      slides[i] |= flags << PackedSlides.BITS;
      prospects[i] = (after ^ victims) | Bits.on(after, 1);
    }
    return count;
  }

  /**
   * The {@linkplain PackedSlides packed slide} with this number, as if on board 0, under four
   * flags: whether an opposing stone will be exposed to a shove-off, whether one of the mover's
   * will be, whether the sliding one will be, and whether it was.
   */
  public int flaggedSlide(int index) {
    return slides[index];
  }

  /**
   * Four {@linkplain Situation#quarters sets of vectors} as they are after a slide: the opponent's
   * shove-offs, the mover's, and twice the passive slides of the side whose home the board is.
   */
  public long prospect(int index) {
    return prospects[index];
  }

  private static long union(long[] byLane, int mine, int theirs) {
    long first = Lanes.patterns(0, mine, theirs);
    long second = Lanes.patterns(1, mine, theirs);
    long union = 0;
    for (int index = 0; index < Lanes.PER_GROUP; index++) {
      union |= byLane[Lanes.entry(0, index, first)] | byLane[Lanes.entry(1, index, second)];
    }
    return union;
  }

  private static long[] table(int home) {
    long[] table = new long[Lanes.ENTRIES];
    for (int entry = 0; entry < table.length; entry++) {
      long opponent = Threats.ofLane(entry, 1);
      table[entry] =
          Situation.quarters(
              Threats.shoveOffs(opponent),
              Threats.shoveOffs(Threats.ofLane(entry, 0)),
              Threats.quiet(Threats.ofLane(entry, home)),
              Threats.victims(opponent));
    }
    return table;
  }
}
