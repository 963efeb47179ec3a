package io.shobu.internal.search.ordering;

import io.shobu.internal.board.Bits;
import io.shobu.internal.board.BoardState;
import io.shobu.internal.board.Slides;
import io.shobu.internal.board.Turns;
import io.shobu.internal.board.Vectors;
import io.shobu.internal.eval.Evaluator;
import io.shobu.internal.eval.Policy;
import io.shobu.internal.search.params.Parameter;
import io.shobu.internal.search.params.Parameters;

/**
 * Hands out a position's turns, likeliest first and one of each pair of twins. It lists attacks
 * rather than turns: each waits with its best passive slide, and gets the next best only once that
 * turn has been taken.
 */
public final class TurnPicker {
  /** Sixteen stones with at most eleven slides each. */
  private static final int MAX_ATTACKS = 16 * 11;

  /** What log odds of 1.0 are in a rank. */
  public static final int RANK_ONE = 128;

  private static final int RANK_PER_RATING = RANK_ONE / Policy.ONE;
  private static final int HISTORY_WEIGHT_BITS = 10;

  private static final int SQUARE_BITS = 6;
  private static final int MAX_RANK = Short.MAX_VALUE;

  private final BoardState position;
  private final Evaluator evaluator;
  private final int repeatedAttackPenalty;
  private final int historyWeight;
  private final short[] ratings = new short[Policy.RATINGS];

  /** A rank in the high half and a turn in the low, so that the greatest is the next to try. */
  private final int[] candidates = new int[MAX_ATTACKS];

  /** For each candidate, the squares of the passive slides that its attack has not yet had. */
  private final int[] sparePassives = new int[MAX_ATTACKS];

  private History history;
  private int count;
  private int tableTurn;
  private boolean shoveOffsOnly;
  private boolean tableTurnPending;
  private boolean listed;
  private int topRank;
  private int gap;

  public TurnPicker(
      BoardState position, Evaluator evaluator, History history, Parameters parameters) {
    this.position = position;
    this.evaluator = evaluator;
    this.history = history;
    repeatedAttackPenalty = parameters.get(Parameter.REPEATED_ATTACK_PENALTY);
    historyWeight = parameters.get(Parameter.HISTORY_WEIGHT);
  }

  public void use(History history) {
    this.history = history;
  }

  /** How far the last turn handed out ranks below the best, in units of {@link #RANK_ONE}. */
  public int gap() {
    return gap;
  }

  /** Begins on all turns. The table's turn may be illegal here. */
  public void start(int tableTurn) {
    this.tableTurn = isLegal(tableTurn) ? tableTurn : Turns.NONE;
    tableTurnPending = this.tableTurn != Turns.NONE;
    shoveOffsOnly = false;
    listed = false;
    topRank = -MAX_RANK;
    gap = 0;
  }

  /** Begins on the turns that shove a stone off. */
  public void startShoveOffs() {
    start(Turns.NONE);
    shoveOffsOnly = true;
  }

  /** The next turn, or {@link Turns#NONE} after the last. */
  public int next() {
    if (tableTurnPending) {
      tableTurnPending = false;
      return tableTurn;
    }
    if (!listed) {
      list();
    }
    while (count > 0) {
      int index = indexOfBest();
      int candidate = candidates[index];
      advance(index);
      int turn = candidate & Turns.MASK;
      topRank = Math.max(topRank, candidate >> Turns.BITS);
      gap = topRank - (candidate >> Turns.BITS);
      if (turn != tableTurn) {
        return turn;
      }
    }
    return Turns.NONE;
  }

  private boolean isLegal(int turn) {
    return turn != Turns.NONE
        && Turns.isLegal(position.mine(), position.theirs(), 0, turn)
        && Turns.mergeTwin(position.theirs(), 0, turn) == turn;
  }

  private void list() {
    listed = true;
    count = 0;
    evaluator.rateSlides(position, ratings);
    long byBoard = shoveOffsOnly ? position.mover().shoveOffs() : position.mover().attacks();
    for (int vectors = Vectors.onAnyBoard(byBoard); vectors != 0; vectors &= vectors - 1) {
      listVector(Integer.numberOfTrailingZeros(vectors));
    }
  }

  private void listVector(int vector) {
    long quiet = Slides.quiet(position.mine(), position.theirs(), vector);
    long shoving = Slides.shoving(position.mine(), position.theirs(), vector);

    long attackers =
        shoveOffsOnly
            ? Slides.shovingOff(shoving, vector)
            : Turns.distinctAttackers(quiet, shoving);
    listAttacks(vector, (int) (quiet & Bits.board(0)), attackers & Bits.LIGHT, shoving);
    listAttacks(vector, (int) (quiet & Bits.board(1)), attackers & Bits.DARK, shoving);
  }

  private void listAttacks(int vector, int passives, long attackers, long shoving) {
    if (passives == 0 || attackers == 0) {
      return;
    }
    int best = bestPassive(passives, vector);
    int passive = best & (Bits.SQUARES - 1);
    int passiveRank = best >> SQUARE_BITS;
    for (long rest = attackers; rest != 0; rest &= rest - 1) {
      int from = Long.numberOfTrailingZeros(rest);
      int rank =
          passiveRank + rank(from, vector, history.attack(from, vector, Bits.has(shoving, from)));
      candidates[count] = candidate(rank, Turns.pack(passive, from, vector));
      sparePassives[count++] = passives ^ 1 << passive;
    }
  }

  private int rank(int from, int vector, int value) {
    return ratings[Policy.indexOf(from, vector)] * RANK_PER_RATING
        + ((value * historyWeight) >> HISTORY_WEIGHT_BITS);
  }

  private static int candidate(int rank, int turn) {
    return Math.max(-MAX_RANK, Math.min(MAX_RANK, rank)) << Turns.BITS | turn;
  }

  /** Gives an attack its next passive slide, or drops it if it has had them all. */
  private void advance(int index) {
    int spare = sparePassives[index];
    if (spare == 0) {
      count--;
      candidates[index] = candidates[count];
      sparePassives[index] = sparePassives[count];
      return;
    }
    int turn = candidates[index] & Turns.MASK;
    int vector = Turns.vector(turn);
    int best = bestPassive(spare, vector);
    int passive = best & (Bits.SQUARES - 1);
    // History has moved since the turn was listed, so the difference may have either sign.
    int loss = passiveRank(Turns.passive(turn), vector) - (best >> SQUARE_BITS);
    int rank = (candidates[index] >> Turns.BITS) - Math.max(loss, 0) - repeatedAttackPenalty;
    candidates[index] = candidate(rank, Turns.pack(passive, Turns.aggressive(turn), vector));
    sparePassives[index] = spare ^ 1 << passive;
  }

  /** The best of some passive slides: its rank, with its square in the low bits. */
  private int bestPassive(int passives, int vector) {
    int best = Integer.MIN_VALUE;
    for (int rest = passives; rest != 0; rest &= rest - 1) {
      int from = Integer.numberOfTrailingZeros(rest);
      best = Math.max(best, passiveRank(from, vector) << SQUARE_BITS | from);
    }
    return best;
  }

  private int passiveRank(int from, int vector) {
    return rank(from, vector, history.passive(from, vector));
  }

  /** Carrying the index in the maximum keeps the loop free of branches. */
  private int indexOfBest() {
    int best = Integer.MIN_VALUE;
    for (int i = 0; i < count; i++) {
      best = Math.max(best, (candidates[i] & ~Turns.MASK) | i);
    }
    return best & Turns.MASK;
  }
}
