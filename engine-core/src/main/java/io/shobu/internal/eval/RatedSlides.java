package io.shobu.internal.eval;

import io.shobu.internal.board.Bits;
import io.shobu.internal.board.BoardState;
import io.shobu.internal.board.LaneSlides;
import io.shobu.internal.board.PackedSlides;

/**
 * Every slide that the mover's stones could make, whether or not a turn allows it, with how
 * promising it is. A turn's log odds of being the best are the sum of its two slides' ratings.
 */
public final class RatedSlides {
  /** What log odds of 1.0 are in a rating. */
  public static final int ONE = 32;

  public static final int CAPACITY = Bits.BOARDS * PackedSlides.MAX_PER_BOARD;

  static final int RATING_SHIFT = 16;

  /** A rating in the high half, and a packed slide in the lowest bits. */
  final int[] entries = new int[CAPACITY];

  int count;

  /** The slides of the mover's home boards come first, and are this many. */
  private int homeCount;

  private final int[] onBoard = new int[LaneSlides.ROOM];

  /** Rates one packed slide at a time. */
  @FunctionalInterface
  public interface Rater {
    int rate(BoardState position, int slide);
  }

  /** Lists a position's slides, and has each one rated. */
  public void fill(BoardState position, Rater rater) {
    count = 0;
    for (int board = 0; board < Bits.BOARDS; board++) {
      int found =
          LaneSlides.generate(
              Bits.on(position.mine(), board), Bits.on(position.theirs(), board), onBoard);
      for (int i = 0; i < found; i++) {
        int slide = onBoard[i] + board * Bits.BOARD_SQUARES;
        entries[count + i] = rater.rate(position, slide) << RATING_SHIFT | slide;
      }
      endBoard(board, found);
    }
  }

  /** Counts in the entries that were written for a board, in the order of the boards. */
  void endBoard(int board, int slides) {
    count += slides;
    homeCount = board == 1 ? count : homeCount;
  }

  public int count() {
    return count;
  }

  public int homeCount() {
    return homeCount;
  }

  public int slide(int index) {
    return entries[index] & PackedSlides.MASK;
  }

  public int rating(int index) {
    return entries[index] >> RATING_SHIFT;
  }

  /** A legal turn's log odds of being the best. */
  public double logOdds(int turn) {
    return (double)
            (ratingAt(PackedSlides.passiveOf(turn)) + ratingAt(PackedSlides.placeOfAttack(turn)))
        / ONE;
  }

  private int ratingAt(int place) {
    int index = 0;
    while (PackedSlides.placeOf(entries[index]) != place) {
      index++;
    }
    return rating(index);
  }
}
