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

  /** What log odds of 1.0 are in a rank. */
  public static final int RANK_ONE = 128;

  private static final int RANK_PER_RATING = RANK_ONE / Policy.ONE;
  private static final int HISTORY_WEIGHT_BITS = 10;

  private static final int SQUARE_BITS = 6;

  private final BoardState position;
  private final Evaluator evaluator;
  private final int repeatedAttackPenalty;
  private final int historyWeight;
  private final short[] ratings = new short[Policy.RATINGS];

  private final AttackQueue queue = new AttackQueue();

  /** For each attack, its next turn; and above that, the passive slides that it has not yet had. */
  private final long[] attacks = new long[AttackQueue.CAPACITY];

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
    topRank = Integer.MIN_VALUE;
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
    for (int best = queue.best(); best != AttackQueue.EMPTY; best = queue.best()) {
      int rank = AttackQueue.rankOf(best);
      int turn = take(AttackQueue.indexOf(best), rank);
      topRank = Math.max(topRank, rank);
      gap = topRank - rank;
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
    long byBoard = shoveOffsOnly ? position.mover().shoveOffs() : position.mover().attacks();
    evaluator.rateSlides(position, byBoard | (Turns.openedBy(byBoard) & Bits.home(0)), ratings);
    for (int vectors = Vectors.onAnyBoard(byBoard); vectors != 0; vectors &= vectors - 1) {
      listVector(Integer.numberOfTrailingZeros(vectors));
    }
    queue.build(count);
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
    long withPassive = withPassive(passives, best & (Bits.SQUARES - 1));
    int passiveRank = best >> SQUARE_BITS;
    int index = count;
    for (long rest = attackers; rest != 0; rest &= rest - 1) {
      int from = Long.numberOfTrailingZeros(rest);
      int rank =
          passiveRank
              + rank(from, vector, history.attack(from, vector, (int) (shoving >>> from) & 1));
      queue.put(index, rank);
      attacks[index++] = withPassive | Turns.pack(0, from, vector);
    }
    count = index;
  }

  private int rank(int from, int vector, int value) {
    return ratings[Policy.indexOf(from, vector)] * RANK_PER_RATING
        + ((value * historyWeight) >> HISTORY_WEIGHT_BITS);
  }

  /**
   * Returns an attack's turn, and gives it its next passive slide, or drops it if it has had all.
   */
  private int take(int index, int rank) {
    int turn = (int) attacks[index] & Turns.MASK;
    int spare = (int) (attacks[index] >>> Turns.BITS);
    if (spare == 0) {
      queue.remove(index);
      return turn;
    }
    int vector = Turns.vector(turn);
    int best = bestPassive(spare, vector);
    int passive = best & (Bits.SQUARES - 1);
    // History has moved since the turn was listed, so the difference may have either sign.
    int loss = passiveRank(Turns.passive(turn), vector) - (best >> SQUARE_BITS);
    queue.change(index, rank - Math.max(loss, 0) - repeatedAttackPenalty);
    attacks[index] = withPassive(spare, passive) | Turns.pack(0, Turns.aggressive(turn), vector);
    return turn;
  }

  /** An entry of {@link #attacks} that has one of these passive slides, and no attack yet. */
  private static long withPassive(int passives, int passive) {
    return Integer.toUnsignedLong(passives ^ 1 << passive) << Turns.BITS | passive;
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
}
