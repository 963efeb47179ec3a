package io.shobu.internal.eval;

import io.shobu.internal.board.Bits;
import io.shobu.internal.board.ThreatCache;

/**
 * One thread's sums of one table's rows, cached by board. A position then usually costs four cached
 * sums and a few rows rather than a hundred rows.
 */
final class BoardSums {
  private final Kernel[] kernels;
  private final int slotBits;

  /** The board whose sum each slot holds. No board that is evaluated has the key 0. */
  private final int[] keys;

  BoardSums(Rows rows, int slotBitsPerBoard, Kernel.Factory factory) {
    slotBits = slotBitsPerBoard;
    keys = new int[Bits.BOARDS << slotBits];
    kernels = new Kernel[rows.blocks.length];
    for (int block = 0; block < kernels.length; block++) {
      kernels[block] = factory.create(rows.blocks[block], keys.length);
    }
  }

  int slotOf(int board, int key) {
    return board << slotBits | ThreatCache.spread(key, slotBits);
  }

  boolean holds(int slot, int key) {
    return keys[slot] == key;
  }

  /** See {@link Kernel#store}. */
  void store(int slot, int key, int[] inputs) {
    keys[slot] = key;
    for (Kernel kernel : kernels) {
      kernel.store(slot, inputs);
    }
  }

  /** See {@link Kernel#total}. */
  int total(int[] slots, int[] links, short[] outputs, int at) {
    int total = 0;
    for (int block = 0; block < kernels.length; block++) {
      total += kernels[block].total(slots, links, outputs, at + block * ColumnBlock.HALF);
    }
    return total;
  }
}
