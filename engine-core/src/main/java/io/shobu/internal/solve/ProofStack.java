package io.shobu.internal.solve;

import io.shobu.internal.board.BoardState;
import io.shobu.internal.board.ThreatCache;
import io.shobu.internal.solve.ProofTask.Stones;
import io.shobu.rules.Position;
import java.util.Arrays;

/**
 * The line that a search is on, with what the table knows of its positions. In a search for any
 * proof, the attacker moves at even plies and the defender at odd ones.
 */
final class ProofStack {
  static final int MAX_PLY = 2 * Prover.MAX_TURNS;
  static final int SIZE = MAX_PLY + 2;

  /** The {@link #bound} of a position in which the attacker is not proved to win. */
  static final int UNPROVED = -1;

  private final ProofTable table;
  private final BoardState[] positions = new BoardState[SIZE];
  private final Candidates[] candidates = new Candidates[SIZE];
  private ProofBudget budget = new ProofBudget(0, 0);
  private Stones root = new Stones(0, 0, 0);
  private int rootPly;

  ProofStack(ProofTable table) {
    this.table = table;
    ThreatCache cache = new ThreatCache();
    Arrays.setAll(positions, ply -> new BoardState(cache));
    Arrays.setAll(candidates, ply -> new Candidates());
  }

  static boolean isAttackers(int ply) {
    return ply % 2 == 0;
  }

  void start(Position position, ProofBudget budget) {
    root = Stones.of(position);
    this.budget = budget;
    setRoot(0);
  }

  /** Puts the game's position at ply 0 if its mover is to win, or else at ply 1. */
  void setRoot(int ply) {
    rootPly = ply;
    positions[ply].set(root.mine(), root.theirs(), root.side());
  }

  BoardState at(int ply) {
    return positions[ply];
  }

  Candidates candidates(int ply) {
    return candidates[ply];
  }

  /** Plays a turn at a ply, and returns the position at the next. */
  BoardState play(int ply, int turn) {
    positions[ply + 1].setAfter(positions[ply], turn);
    budget.countNode();
    return positions[ply + 1];
  }

  ProofBudget budget() {
    return budget;
  }

  long nodes() {
    return budget.nodes();
  }

  /** Whether the attacker has lost at a ply, is about to, or has let the game be drawn. */
  boolean isRefuted(int ply) {
    BoardState position = positions[ply];
    return isDrawn(ply)
        || (isAttackers(ply) ? position.isLost() : !position.isLost() && position.canWinNow());
  }

  long fact(int ply) {
    return table.find(positions[ply], isAttackers(ply) ? ProofTable.WIN : ProofTable.HOLD);
  }

  /** Within how many turns the attacker is known to win from a ply, or {@link #UNPROVED}. */
  int bound(int ply) {
    BoardState position = positions[ply];
    if (isDrawn(ply)) {
      return UNPROVED;
    }
    if (position.isLost()) {
      return isAttackers(ply) ? UNPROVED : 0;
    }
    if (position.canWinNow()) {
      return isAttackers(ply) ? 1 : UNPROVED;
    }
    long fact = fact(ply);
    int turns = isAttackers(ply) ? ProofTable.metAt(fact) : ProofTable.failedAt(fact);
    return turns == 0 ? UNPROVED : turns;
  }

  /**
   * Stores a proof, and returns the bound that then holds.
   *
   * @param turn the attacker's winning turn; none at the defender's plies
   */
  int storeProof(int ply, int turns, int turn, long spent) {
    // A line that came back to this position may have proved it faster. Following the slower turn
    // from there would go round for ever.
    int known = bound(ply);
    if ((known != UNPROVED && known <= turns) || turns > ProofTable.MAX_COUNT) {
      return known;
    }
    long fact = ProofTable.withEstimate(fact(ply), 0, spent);
    table.store(positions[ply], ProofTable.with(fact, turns, turn));
    return turns;
  }

  void storeEstimate(int ply, float estimate, int hint, long spent) {
    long fact = ProofTable.withEstimate(fact(ply), estimate, spent);
    table.store(positions[ply], ProofTable.withHint(fact, hint));
  }

  private boolean isDrawn(int ply) {
    return ply > rootPly && table.isDrawn(positions[ply]);
  }
}
