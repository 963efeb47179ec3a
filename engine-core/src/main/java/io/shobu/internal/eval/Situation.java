package io.shobu.internal.eval;

import io.shobu.internal.board.AttackMasks;
import io.shobu.internal.board.Bits;
import io.shobu.internal.board.BoardState;
import io.shobu.internal.board.PackedSlides;
import io.shobu.internal.board.Vectors;

/**
 * What the other boards mean for the slides of one: which vectors are open on it, what its passive
 * slides support, and where shove-offs are in the air. It turns a slide's {@linkplain Outlook
 * prospect} into {@link Effects}. It is filled again and again, by one thread.
 */
public final class Situation {
  // A slide's state has a bit for each set of its prospect that meets this situation, then its kind
  // and its flags. Each kind of effect looks at some neighbouring bits.
  private static final int SUPPORT_BITS = 2;
  private static final int MET_BITS = 4;
  private static final int MEETS_DANGER = 1 << (MET_BITS - 1);
  private static final int EXPOSURE_SHIFT = MET_BITS + 3;

  /** No shove-off, one, or one of a last stone, as two bits. */
  static final int SUPPORTS = 1 << SUPPORT_BITS;

  static final int THREATS = 1 << (EXPOSURE_SHIFT - SUPPORT_BITS);
  static final int DANGERS = 2 * MEETS_DANGER;

  private static final long LOW_BITS = 0x7FFF_7FFF_7FFF_7FFFL;

  /** Moves the top bits of a long's quarters to its own top four. */
  private static final long GATHER = 0x0000_2000_4000_8001L;

  /** The vectors that each set of a prospect has to meet to matter. */
  private long relevant;

  /** The shoves that the side whose home this is has on the other colour, given a passive slide. */
  private int hostShoves;

  // Where this situation's effects of each kind begin.
  private int dangerAt;
  private int threatAt;
  private int supportAt;
  private int reachAt;
  private int stakesAt;

  public void set(BoardState position, int board) {
    int home = board >>> 1;
    AttackMasks host = home == 0 ? position.mover() : position.opponent();
    long guest = home == 0 ? position.theirs() : position.mine();
    long otherColour = Bits.otherColour(board * Bits.BOARD_SQUARES);
    long hostShoveOffs = host.latentShoveOffs() & otherColour;
    hostShoves = Vectors.onAnyBoard(host.latentShoves() & otherColour);
    relevant =
        quarters(
            Bits.on(position.opponent().open(), board),
            Bits.on(position.mover().open(), board),
            Vectors.onAnyBoard(hostShoveOffs),
            Vectors.onAnyBoard(hostShoveOffs & Bits.boardsWithOne(guest)));

    int tension = tension(position, board) * Effects.HOMES + home;
    int passives = Bits.on(host.open(), board ^ 1);
    int mine = Bits.countOn(position.mine(), board) - 1;
    int theirs = Bits.countOn(position.theirs(), board) - 1;
    dangerAt = Effects.DANGER + (tension * Bits.MAX_STONES + mine) * DANGERS;
    threatAt = Effects.THREAT + (tension * Bits.MAX_STONES + theirs) * THREATS;
    supportAt =
        Effects.SUPPORT + (tension * SUPPORTS + met(quarters(0, 0, passives, passives))) * SUPPORTS;
    int reach = home * Effects.VECTOR_COUNTS + Integer.bitCount(passives & hostShoves);
    reachAt = Effects.REACH + reach * Effects.VECTOR_COUNTS;
    int stakes = Inputs.bucket(position) * Inputs.BUCKETS + Inputs.material(position, board);
    stakesAt = Effects.STAKES + stakes * THREATS;
  }

  /** Writes a slide's effect of each of the {@link Effects#KINDS}. */
  public void effects(int flaggedSlide, long prospect, int[] out) {
    int state = state(flaggedSlide, prospect);
    out[0] = danger(state);
    out[1] = threatAt + threat(state);
    out[2] = support(state);
    out[3] = reach(prospect);
    out[4] = stakesAt + threat(state);
  }

  /** The sum of the weights of those effects. */
  int weigh(int flaggedSlide, long prospect, short[] weights) {
    int state = state(flaggedSlide, prospect);
    int mask = weights.length - 1;
    return weights[danger(state) & mask]
        + weights[(threatAt + threat(state)) & mask]
        + weights[support(state) & mask]
        + weights[reach(prospect) & mask]
        + weights[(stakesAt + threat(state)) & mask];
  }

  /** Four sets of vectors in a long, the first at the top. */
  static long quarters(int first, int second, int third, int fourth) {
    return (long) (first << Vectors.COUNT | second) << Integer.SIZE
        | (long) third << Vectors.COUNT
        | fourth;
  }

  private int state(int flaggedSlide, long prospect) {
    return ((char) flaggedSlide / PackedSlides.PLACES) << MET_BITS | met(prospect);
  }

  private int met(long prospect) {
    long common = prospect & relevant;
    long tops = (((common & LOW_BITS) + LOW_BITS) | common) & ~LOW_BITS;
    return (int) ((tops * GATHER) >>> (Long.SIZE - MET_BITS));
  }

  private int danger(int state) {
    return dangerAt + (state >>> EXPOSURE_SHIFT) + (state & MEETS_DANGER);
  }

  private static int threat(int state) {
    return state >>> SUPPORT_BITS & (THREATS - 1);
  }

  private int support(int state) {
    return supportAt + (state & (SUPPORTS - 1));
  }

  private int reach(long prospect) {
    return reachAt + Integer.bitCount((int) prospect & hostShoves);
  }

  private static int tension(BoardState position, int board) {
    long here = Bits.board(board);
    long dangers = position.opponent().shoveOffs();
    long threats = position.mover().shoveOffs();
    int dangerElsewhere = any(dangers & ~here) + any(position.checks() & ~here);
    return dangerElsewhere << 3
        | any(threats & ~here) << 2
        | any(dangers & here) << 1
        | any(threats & here);
  }

  /** 1 or 0 rather than a boolean, which would cost a branch. */
  private static int any(long vectors) {
    return (int) ((vectors | -vectors) >>> (Long.SIZE - 1));
  }
}
