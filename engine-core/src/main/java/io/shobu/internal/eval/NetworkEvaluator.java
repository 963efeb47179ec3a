package io.shobu.internal.eval;

import io.shobu.internal.board.Bits;
import io.shobu.internal.board.BoardState;
import io.shobu.internal.board.ThreatCache;
import java.util.function.BiFunction;

/**
 * The learned evaluation and policy. It keeps the sums of boards it has seen, so that a position
 * usually costs four cached sums and a few rows rather than a hundred rows.
 */
public final class NetworkEvaluator implements Evaluator {
  private static final int SLOT_BITS_PER_BOARD = 9;
  private static final int SLOTS = Bits.BOARDS << SLOT_BITS_PER_BOARD;

  private final Weights weights;
  private final Kernel value;
  private final Kernel policy;

  /** The board whose sum each slot holds. No board that is evaluated has the key 0. */
  private final int[] valueKeys = new int[SLOTS];

  private final int[] policyKeys = new int[SLOTS];
  private final int[] slots = new int[Bits.BOARDS];
  private final int[] inputs = new int[Inputs.MAX_OF_BOARD];

  /** An evaluator with the fastest kernel that this JVM has. */
  public NetworkEvaluator(Weights weights) {
    this(weights, Kernels::fastest);
  }

  private NetworkEvaluator(Weights weights, BiFunction<Rows, Integer, Kernel> kernels) {
    this.weights = weights;
    value = kernels.apply(weights.rows, SLOTS);
    policy = kernels.apply(weights.policy, SLOTS);
  }

  /** An evaluator that does without the Vector API even where the JVM has it. */
  public static NetworkEvaluator portable(Weights weights) {
    return new NetworkEvaluator(weights, PortableKernel::new);
  }

  @Override
  public int evaluate(BoardState position) {
    for (int board = 0; board < Bits.BOARDS; board++) {
      int key = ThreatCache.key(position.mine(), position.theirs(), board);
      int slot = slotOf(key, board);
      if (valueKeys[slot] != key) {
        valueKeys[slot] = key;
        value.store(slot, inputs, Inputs.ofBoard(position, board, inputs, 0));
      }
      slots[board] = slot;
    }
    Inputs.links(position, inputs);
    int bucket = Inputs.bucket(position);
    long total = value.total(slots, inputs, weights.outputs, bucket * weights.width() / 2);
    int score = (int) ((total + weights.bias(bucket)) * SCALE / Weights.TOTAL_ONE);
    return Math.max(-LIMIT, Math.min(LIMIT, score));
  }

  @Override
  public void rateSlides(BoardState position, short[] ratings) {
    int bucket = Inputs.bucket(position);
    for (int board = 0; board < Bits.BOARDS; board++) {
      int key = ThreatCache.key(position.mine(), position.theirs(), board);
      int slot = slotOf(key, board);
      if (policyKeys[slot] != key) {
        policyKeys[slot] = key;
        policy.store(slot, inputs, Policy.ofBoard(position, board, inputs, 0));
      }
      Policy.links(position, board, bucket, inputs);
      policy.read(slot, inputs, Policy.LINKS, ratings, board * Policy.WIDTH);
    }
  }

  private static int slotOf(int key, int board) {
    return board << SLOT_BITS_PER_BOARD | ThreatCache.spread(key, SLOT_BITS_PER_BOARD);
  }
}
