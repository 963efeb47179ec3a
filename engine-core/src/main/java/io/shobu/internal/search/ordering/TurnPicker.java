package io.shobu.internal.search.ordering;

import io.shobu.internal.board.Bits;
import io.shobu.internal.board.BoardState;
import io.shobu.internal.board.PackedSlides;
import io.shobu.internal.board.Slides;
import io.shobu.internal.board.Turns;
import io.shobu.internal.eval.Evaluator;
import io.shobu.internal.eval.RatedSlides;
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

  private static final int RANK_PER_RATING = RANK_ONE / RatedSlides.ONE;
  private static final int HISTORY_WEIGHT_BITS = 10;
  private static final int KIND_AND_BOARD =
      PackedSlides.pack(
          Bits.SQUARES - Bits.BOARD_SQUARES, 0, PackedSlides.SHOVE | PackedSlides.SHOVE_OFF);

  private final BoardState position;
  private final Evaluator evaluator;
  private final int repeatedAttackPenalty;
  private final int historyWeight;
  private final boolean shoveOffByPolicy;
  private final RatedSlides slides = new RatedSlides();
  private final PassiveSlides passives = new PassiveSlides();
  private final AttackQueue queue = new AttackQueue();

  /** By index in the queue. */
  private final int[] attacks = new int[RatedSlides.CAPACITY];

  private History history;
  private int tableTurn;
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
    shoveOffByPolicy = parameters.get(Parameter.SHOVE_OFF_BY_POLICY) == 1;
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
    listed = false;
    gap = 0;
  }

  /** Begins with a shove-off, of which there must be one. */
  public void startWithShoveOff() {
    start(shoveOffByPolicy ? likeliestShoveOff() : guessedShoveOff());
  }

  private int likeliestShoveOff() {
    start(Turns.NONE);
    int turn = next();
    while (PackedSlides.kind(PackedSlides.attackOf(position.theirs(), turn))
        != PackedSlides.SHOVE_OFF) {
      turn = next();
    }
    return turn;
  }

  /** Lists nothing: the board with the fewest defenders, and the passive slide by its history. */
  private int guessedShoveOff() {
    int best = Turns.NONE;
    int bestRank = Integer.MIN_VALUE;
    for (long rest = position.mover().shoveOffs(); rest != 0; rest &= rest - 1) {
      int turn = withBestHistory(position.shoveOff(Long.numberOfTrailingZeros(rest)));
      int defenders = Bits.countOn(position.theirs(), Bits.boardOf(Turns.aggressive(turn)));
      int rank = history.passive(PackedSlides.passiveOf(turn)) - defenders * 2 * History.LIMIT;
      if (rank > bestRank) {
        bestRank = rank;
        best = turn;
      }
    }
    return best;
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
    for (int best = queue.best();
        PassiveSlides.oneIfReal(AttackQueue.rankOf(best)) == 1;
        best = queue.best()) {
      int turn = take(best);
      gap = topRank - AttackQueue.rankOf(best);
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

  /** A turn's attack, with whichever of its passive slides has the best history. */
  private int withBestHistory(int turn) {
    int vector = Turns.vector(turn);
    long home = Bits.board(Bits.boardOf(Turns.passive(turn)));
    int best = turn;
    for (long rest = Slides.quiet(position.mine(), position.theirs(), vector) & home;
        rest != 0;
        rest &= rest - 1) {
      int other = Turns.pack(Long.numberOfTrailingZeros(rest), Turns.aggressive(turn), vector);
      if (history.passive(PackedSlides.passiveOf(other))
          > history.passive(PackedSlides.passiveOf(best))) {
        best = other;
      }
    }
    return best;
  }

  private void list() {
    listed = true;
    evaluator.rateSlides(position, slides);
    listPassives();
    queue.build(listAttacks());
    topRank = AttackQueue.rankOf(queue.best());
  }

  private void listPassives() {
    passives.clear();
    for (int i = 0; i < slides.homeCount(); i++) {
      int slide = slides.slide(i);
      passives.add(slide, rank(i, history.passive(slide)));
    }
  }

  /** Queues the attacks that make a turn, and returns how many. A branch would guess wrong. */
  private int listAttacks() {
    int count = 0;
    for (int i = 0; i < slides.count(); i++) {
      int slide = slides.slide(i);
      int rank = rank(i, history.attack(slide)) + passives.rank(slide, 0);
      attacks[count] = slide;
      queue.put(count, rank);
      count += PassiveSlides.oneIfReal(rank) & oneUnlessTwin(slide);
    }
    return count;
  }

  /** A quiet attack on the dark home board is the twin of a passive slide there. */
  private static int oneUnlessTwin(int attack) {
    return -(attack & KIND_AND_BOARD) >>> (Integer.SIZE - 1);
  }

  private int rank(int index, int value) {
    return slides.rating(index) * RANK_PER_RATING
        + ((value * historyWeight) >> HISTORY_WEIGHT_BITS);
  }

  /** Returns the turn of an entry of the queue, and gives its attack the next passive slide. */
  private int take(int entry) {
    int attack = attacks[AttackQueue.indexOf(entry)];
    int place = AttackQueue.timesTaken(entry);
    int loss = passives.rank(attack, place) - passives.rank(attack, place + 1);
    queue.putBack(entry, loss + repeatedAttackPenalty);
    return Turns.pack(
        passives.from(attack, place), PackedSlides.from(attack), PackedSlides.vector(attack));
  }
}
