package io.shobu.internal.eval;

import io.shobu.internal.board.Bits;
import io.shobu.internal.board.BoardState;
import io.shobu.internal.board.PackedSlides;
import io.shobu.internal.board.ThreatCache;

/**
 * Works out a network's policy, for one thread. Boards recur, so it caches each board's slides with
 * their prospects and the part of their ratings that depends on that board alone.
 */
final class SlideRater {
  private static final int SLOT_SIZE = PackedSlides.MAX_PER_BOARD;

  private final Weights weights;
  private final Kernel rows;
  private final int slotBits;

  /** The board that each slot holds. No board that is rated has the key 0. */
  private final int[] keys;

  private final byte[] counts;
  private final long[] prospects;
  private final int[] entries;

  private final Outlook outlook = new Outlook();
  private final Situation situation = new Situation();
  private final int[] inputs = new int[Inputs.MAX_OF_BOARD];
  private final short[] sums = new short[Policy.WIDTH];

  SlideRater(Weights weights, int slotBitsPerHome, Kernel.Factory kernels) {
    this.weights = weights;
    rows = kernels.create(weights.policy.blocks[0], 0);
    slotBits = slotBitsPerHome;
    keys = new int[Effects.HOMES << slotBits];
    counts = new byte[keys.length];
    prospects = new long[keys.length * SLOT_SIZE];
    entries = new int[prospects.length];
  }

  void rate(BoardState position, RatedSlides out) {
    out.count = 0;
    for (int board = 0; board < Bits.BOARDS; board++) {
      int slot = slotOf(position, board);
      situation.set(position, board);
      addSlides(slot, board, out);
      if (weights.hasPolicyLinks()) {
        addLinks(position, board, counts[slot], out);
      }
      out.endBoard(board, counts[slot]);
    }
  }

  private void addSlides(int slot, int board, RatedSlides out) {
    int count = counts[slot];
    int first = out.count;
    for (int i = 0; i < count; i++) {
      int entry = entries[slot * SLOT_SIZE + i];
      int effects = situation.weigh(entry, prospects[slot * SLOT_SIZE + i], weights.effects);
      out.entries[first + i] =
          entry + (effects << RatedSlides.RATING_SHIFT) + board * Bits.BOARD_SQUARES;
    }
  }

  private void addLinks(BoardState position, int board, int count, RatedSlides out) {
    Policy.links(position, board, inputs, 0);
    rows.sum(inputs, Policy.LINKS, sums);
    for (int i = out.count; i < out.count + count; i++) {
      out.entries[i] += sums[Policy.columnOf(out.slide(i))] << RatedSlides.RATING_SHIFT;
    }
  }

  /** The slot that holds a board's slides, once it does. */
  private int slotOf(BoardState position, int board) {
    int key = ThreatCache.key(position.mine(), position.theirs(), board);
    int slot = (board >>> 1) << slotBits | ThreatCache.spread(key, slotBits);
    if (keys[slot] != key) {
      keys[slot] = key;
      fill(slot, position, board);
    }
    return slot;
  }

  private void fill(int slot, BoardState position, int board) {
    Inputs.ofBoard(position, board, Policy.baseOf(board), inputs, 0);
    rows.sum(inputs, Inputs.MAX_OF_BOARD, sums);
    int count = outlook.set(position, board);
    counts[slot] = (byte) count;
    for (int i = 0; i < count; i++) {
      int slide = outlook.flaggedSlide(i);
      prospects[slot * SLOT_SIZE + i] = outlook.prospect(i);
      entries[slot * SLOT_SIZE + i] =
          sums[Policy.columnOf(slide)] << RatedSlides.RATING_SHIFT | slide;
    }
  }
}
