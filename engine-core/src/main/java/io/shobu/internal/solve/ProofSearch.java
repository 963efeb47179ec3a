package io.shobu.internal.solve;

import io.shobu.internal.board.Bits;
import io.shobu.internal.board.BoardState;
import io.shobu.internal.board.Turns;
import io.shobu.internal.eval.Evaluator;
import java.util.Arrays;

/**
 * Answers two questions, each in terms of the other: can the mover win within some turns, and can
 * it hold out for some turns of the opponent? The evaluation only orders turns, and none is
 * skipped. Answers mean nothing once the budget is spent.
 */
final class ProofSearch {
  /** Nearer the end than this, ranking the turns or asking the table costs more than it saves. */
  private static final int MIN_RANKED_WIN = 3;

  private static final int MIN_RANKED_HOLD = 2;

  private final ProofStack stack;
  private final ProofTable table;
  private final Evaluator evaluator;

  /** By ply, the turn that last met its goal. Siblings are alike, so it often does so again. */
  private final int[] killers = new int[ProofStack.SIZE];

  ProofSearch(ProofStack stack, ProofTable table, Evaluator evaluator) {
    this.stack = stack;
    this.table = table;
    this.evaluator = evaluator;
  }

  void forget() {
    Arrays.fill(killers, Turns.NONE);
  }

  /** A turn with which the mover at a ply wins within this many of its own, or none. */
  int winningTurn(int ply, int turns) {
    BoardState position = stack.at(ply);
    if (turns == 0 || position.isLost()) {
      return Turns.NONE;
    }
    if (position.canWinNow()) {
      return position.winningTurn();
    }
    if (turns == 1) {
      return isOpponentSureOfATurn(position)
          ? Turns.NONE
          : tryAll(ply, 1, ProofTable.WIN, Turns.NONE);
    }
    long fact = table.find(position, ProofTable.WIN);
    if (ProofTable.metAt(fact) != 0 && ProofTable.metAt(fact) <= turns) {
      return ProofTable.turn(fact);
    }
    return ProofTable.failedAt(fact) >= turns
        ? Turns.NONE
        : searchAndStore(ply, turns, ProofTable.WIN, fact);
  }

  /** A turn after which the opponent of the mover at a ply cannot win within this many, or none. */
  int holdingTurn(int ply, int turns) {
    BoardState position = stack.at(ply);
    if (position.isLost()) {
      return Turns.NONE;
    }
    if (position.canWinNow()) {
      return position.winningTurn();
    }
    if (turns < MIN_RANKED_HOLD) {
      return tryAll(ply, turns, ProofTable.HOLD, Turns.NONE);
    }
    long fact = table.find(position, ProofTable.HOLD);
    if (ProofTable.metAt(fact) >= turns) {
      return ProofTable.turn(fact);
    }
    boolean isKnownToFail = ProofTable.failedAt(fact) != 0 && ProofTable.failedAt(fact) <= turns;
    return isKnownToFail ? Turns.NONE : searchAndStore(ply, turns, ProofTable.HOLD, fact);
  }

  private int searchAndStore(int ply, int turns, long goal, long fact) {
    int turn = tryAll(ply, turns, goal, ProofTable.turn(fact));
    if (!stack.budget().isSpent()) {
      table.store(stack.at(ply), ProofTable.with(fact, turns, turn));
    }
    return turn;
  }

  private int tryAll(int ply, int turns, long goal, int tableTurn) {
    BoardState position = stack.at(ply);
    boolean ranked = turns >= (goal == ProofTable.WIN ? MIN_RANKED_WIN : MIN_RANKED_HOLD);
    int first = ranked ? tableTurn : killers[ply];
    if (Turns.isLegal(position.mine(), position.theirs(), 0, first)
        && meets(goal, ply, first, turns)) {
      return first;
    }
    Candidates rest = stack.candidates(ply);
    if (ranked) {
      rest.startRanked(position, stack.at(ply + 1), evaluator);
    } else {
      rest.start(position);
    }
    for (int turn = rest.next();
        turn != Turns.NONE && !stack.budget().isSpent();
        turn = rest.next()) {
      if (turn != first && meets(goal, ply, turn, turns)) {
        killers[ply] = turn;
        return turn;
      }
    }
    return Turns.NONE;
  }

  private boolean meets(long goal, int ply, int turn, int turns) {
    BoardState after = stack.play(ply, turn);
    if (table.isDrawn(after)) {
      return goal == ProofTable.HOLD;
    }
    if (goal == ProofTable.HOLD) {
      return winningTurn(ply + 1, turns) == Turns.NONE;
    }
    return turns == 1 ? after.isLost() : holdingTurn(ply + 1, turns - 1) == Turns.NONE;
  }

  /**
   * Whether no turn can leave the opponent without one. The mover changes boards 0 and 1, 0 and 3,
   * or 1 and 2. The opponent then still has any turn that it has now on the other two.
   */
  private static boolean isOpponentSureOfATurn(BoardState position) {
    long attacks = position.opponent().attacks();
    return (attacks & Bits.home(1)) != 0 && Bits.on(attacks, 1) != 0 && Bits.on(attacks, 0) != 0;
  }
}
