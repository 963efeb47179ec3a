package io.shobu.internal.eval;

import io.shobu.internal.board.Bits;
import io.shobu.internal.board.BoardState;
import io.shobu.internal.board.ThreatCache;

/** The learned evaluation and policy. */
public final class NetworkEvaluator implements Evaluator {
  private static final int SLOT_BITS_PER_BOARD = 10;

  /** Evaluations between two looks at whether the vector kernel has become the faster one. */
  private static final int KERNEL_CHECK_INTERVAL = 1 << 12;

  private final Weights weights;
  private final int slotBits;
  private final int[] slots = new int[Bits.BOARDS];
  private final int[] inputs = new int[Inputs.MAX_OF_BOARD];
  private BoardSums value;
  private SlideRater policy;
  private boolean mayChangeKernel;
  private int evaluations;

  /** An evaluator for a search, which changes to the vector kernel once that is the faster one. */
  public NetworkEvaluator(Weights weights) {
    this(weights, Kernels.fastest(weights), SLOT_BITS_PER_BOARD);
    mayChangeKernel = Kernels.fastest(weights) == Kernels.PORTABLE;
  }

  NetworkEvaluator(Weights weights, Kernel.Factory kernels, int slotBits) {
    this.weights = weights;
    this.slotBits = slotBits;
    value = new BoardSums(weights.rows, slotBits, kernels);
    policy = new SlideRater(weights, slotBits + 1, kernels);
  }

  /** An evaluator that keeps to the portable kernel. */
  public static NetworkEvaluator portable(Weights weights) {
    return new NetworkEvaluator(weights, Kernels.PORTABLE, SLOT_BITS_PER_BOARD);
  }

  /** An evaluator that has the vector kernel from the start, if that can serve at all. */
  public static NetworkEvaluator vector(Weights weights) {
    return new NetworkEvaluator(weights, Kernels.vectorIfPossible(weights), SLOT_BITS_PER_BOARD);
  }

  /** An evaluator for single positions, with next to no memory of its own. */
  public static NetworkEvaluator small(Weights weights) {
    return new NetworkEvaluator(weights, Kernels.PORTABLE, 1);
  }

  @Override
  public int evaluate(BoardState position) {
    if (++evaluations == KERNEL_CHECK_INTERVAL) {
      checkKernel();
    }
    for (int board = 0; board < Bits.BOARDS; board++) {
      slots[board] = slotOf(position, board);
    }
    Inputs.links(position, inputs);
    int bucket = Inputs.bucket(position);
    long total = value.total(slots, inputs, weights.outputs, bucket * weights.width() / 2);
    int score = (int) ((total + weights.bias(bucket)) * SCALE / Weights.TOTAL_ONE);
    return Math.max(-LIMIT, Math.min(LIMIT, score));
  }

  @Override
  public void rateSlides(BoardState position, RatedSlides slides) {
    policy.rate(position, slides);
  }

  /** The slot that holds a board's sum, once it does. */
  private int slotOf(BoardState position, int board) {
    int key = ThreatCache.key(position.mine(), position.theirs(), board);
    int slot = value.slotOf(board, key);
    if (!value.holds(slot, key)) {
      Inputs.ofBoard(position, board, board * Inputs.PER_BOARD, inputs, 0);
      value.store(slot, key, inputs);
    }
    return slot;
  }

  private void checkKernel() {
    evaluations = 0;
    if (mayChangeKernel) {
      Kernels.noteUse(weights, KERNEL_CHECK_INTERVAL);
      Kernel.Factory fastest = Kernels.fastest(weights);
      if (fastest != Kernels.PORTABLE) {
        mayChangeKernel = false;
        value = new BoardSums(weights.rows, slotBits, fastest);
        policy = new SlideRater(weights, slotBits + 1, fastest);
      }
    }
  }
}
