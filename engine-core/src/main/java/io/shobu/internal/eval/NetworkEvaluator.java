package io.shobu.internal.eval;

import io.shobu.internal.board.Bits;
import io.shobu.internal.board.Survey;
import io.shobu.internal.board.ThreatCache;

/**
 * The learned evaluation. It keeps the sums of boards it has seen, so that a position usually costs
 * four cached sums and a few rows rather than a hundred rows.
 */
public final class NetworkEvaluator implements Evaluator {
  private static final int SLOT_BITS_PER_BOARD = Integer.getInteger("slotbits", 10);
  static final int SLOTS = Bits.BOARDS << SLOT_BITS_PER_BOARD;

  private final Weights weights;
  private final Kernel kernel;

  /** The board whose sum each slot holds. No board that is evaluated has the key 0. */
  private final int[] keys = new int[SLOTS];

  private final int[] slots = new int[Bits.BOARDS];
  private final int[] inputs = new int[Inputs.MAX_OF_BOARD];

  public NetworkEvaluator(Weights weights) {
    this(weights, Kernels.fastest(weights, SLOTS));
  }

  NetworkEvaluator(Weights weights, Kernel kernel) {
    this.weights = weights;
    this.kernel = kernel;
  }

  @Override
  public int evaluate(Survey position) {
    for (int board = 0; board < Bits.BOARDS; board++) {
      slots[board] = slotOf(position, board);
    }
    Inputs.links(position, inputs);
    int bucket = Inputs.bucket(position);
    long total = (long) kernel.total(slots, inputs, bucket) + weights.bias(bucket);
    int score = (int) (total * SCALE / Weights.TOTAL_ONE);
    return Math.max(-LIMIT, Math.min(LIMIT, score));
  }

  private int slotOf(Survey position, int board) {
    int key = ThreatCache.key(position.mine(), position.theirs(), board);
    int slot = board << SLOT_BITS_PER_BOARD | ThreatCache.spread(key, SLOT_BITS_PER_BOARD);
    if (keys[slot] != key) {
      keys[slot] = key;
      kernel.store(slot, inputs, Inputs.ofBoard(position, board, inputs, 0));
    }
    return slot;
  }
}
