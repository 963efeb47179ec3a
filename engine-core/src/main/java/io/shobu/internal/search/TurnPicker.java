package io.shobu.internal.search;

import io.shobu.internal.board.Bits;
import io.shobu.internal.board.Slides;
import io.shobu.internal.board.Survey;
import io.shobu.internal.board.Turns;
import io.shobu.internal.board.Vectors;

/**
 * Hands out a position's turns, likeliest first and one of each pair of twins. It lists attacks
 * rather than turns: each waits with its best passive slide, and gets the next best only once that
 * turn has been taken.
 */
final class TurnPicker {
  /** Sixteen stones with at most eleven slides each, and the killer. */
  private static final int MAX_ATTACKS = 16 * 11 + 1;

  private static final int KILLER_RANK = 2 * History.LIMIT + 1;
  private static final int SHOVE_OFF_RANK = 5 * History.LIMIT;

  /** Shoving a stone off counts for more the fewer are left on its board. */
  private static final int RANK_PER_RIVAL_STONE = 1000;

  private static final int LOWEST_RANK = Short.MIN_VALUE;

  private final Survey position;
  private final int repeatedAttackPenalty;

  /** A rank in the high half and a turn in the low, so that the greatest is the next to try. */
  private final int[] candidates = new int[MAX_ATTACKS];

  /** For each candidate, the squares of the passive slides that its attack has not yet had. */
  private final int[] sparePassives = new int[MAX_ATTACKS];

  private History history;
  private int count;
  private int hint;
  private int killer;
  private boolean shoveOffsOnly;
  private boolean hintPending;
  private boolean listed;

  TurnPicker(Survey position, History history, Parameters parameters) {
    this.position = position;
    this.history = history;
    repeatedAttackPenalty = parameters.get(Parameter.REPEATED_ATTACK_PENALTY);
  }

  void use(History history) {
    this.history = history;
  }

  /** Begins on all turns. The hint, from the table, and the killer may be illegal here. */
  void start(int hint, int killer) {
    this.hint = isLegal(hint) ? hint : Turns.NONE;
    this.killer = killer;
    hintPending = this.hint != Turns.NONE;
    shoveOffsOnly = false;
    listed = false;
  }

  /** Begins on the turns that shove a stone off. */
  void startShoveOffs() {
    start(Turns.NONE, Turns.NONE);
    shoveOffsOnly = true;
  }

  /** The next turn, or {@link Turns#NONE} after the last. */
  int next() {
    if (hintPending) {
      hintPending = false;
      return hint;
    }
    if (!listed) {
      list();
    }
    while (count > 0) {
      int index = indexOfBest();
      int candidate = candidates[index];
      advance(index);
      int turn = candidate & Turns.MASK;
      if (turn != hint && (turn != killer || candidate >> Turns.BITS == KILLER_RANK)) {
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
    int folded = (int) (byBoard | byBoard >>> Integer.SIZE);
    int vectors = (folded | folded >>> Vectors.COUNT) & Vectors.ALL;
    for (; vectors != 0; vectors &= vectors - 1) {
      listVector(Integer.numberOfTrailingZeros(vectors));
    }
    if (isLegal(killer) && !Turns.shovesOff(position.theirs(), killer)) {
      add(KILLER_RANK, killer, 0);
    } else {
      killer = Turns.NONE;
    }
  }

  private void listVector(int vector) {
    long quiet = Slides.quiet(position.mine(), position.theirs(), vector);
    long shoving = Slides.shoving(position.mine(), position.theirs(), vector);
    // A quiet attack on the dark home board is the twin of a passive slide there.
    long attackers =
        shoveOffsOnly ? Slides.shovingOff(shoving, vector) : (quiet & ~Bits.board(0)) | shoving;
    listAttacks(vector, (int) (quiet & Bits.board(0)), attackers & Bits.LIGHT, shoving);
    listAttacks(vector, (int) (quiet & Bits.board(1)), attackers & Bits.DARK, shoving);
  }

  private void listAttacks(int vector, int passives, long attackers, long shoving) {
    if (passives == 0 || attackers == 0) {
      return;
    }
    int passive = bestPassive(passives, vector);
    int passiveRank = history.passive(passive, vector);
    int spare = passives ^ 1 << passive;
    long shovingOff = Slides.shovingOff(shoving, vector);
    for (long rest = attackers; rest != 0; rest &= rest - 1) {
      int from = Long.numberOfTrailingZeros(rest);
      int rank = passiveRank + history.attack(from, vector, Bits.has(shoving, from));
      if (Bits.has(shovingOff, from)) {
        int rivalStones = Bits.countOn(position.theirs(), Bits.boardOf(from));
        rank += SHOVE_OFF_RANK - RANK_PER_RIVAL_STONE * (rivalStones - 1);
      }
      add(rank, Turns.pack(passive, from, vector), spare);
    }
  }

  private void add(int rank, int turn, int spare) {
    candidates[count] = rank << Turns.BITS | turn;
    sparePassives[count++] = spare;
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
    int passive = bestPassive(spare, vector);
    // History has moved since the turn was listed, so the difference may have either sign.
    int loss = history.passive(Turns.passive(turn), vector) - history.passive(passive, vector);
    int rank = (candidates[index] >> Turns.BITS) - Math.max(loss, 0) - repeatedAttackPenalty;
    int next = Turns.pack(passive, Turns.aggressive(turn), vector);
    candidates[index] = Math.max(rank, LOWEST_RANK) << Turns.BITS | next;
    sparePassives[index] = spare ^ 1 << passive;
  }

  private int bestPassive(int passives, int vector) {
    int best = Integer.MIN_VALUE;
    for (int rest = passives; rest != 0; rest &= rest - 1) {
      int from = Integer.numberOfTrailingZeros(rest);
      best = Math.max(best, history.passive(from, vector) * Bits.SQUARES + from);
    }
    return best & (Bits.SQUARES - 1);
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
