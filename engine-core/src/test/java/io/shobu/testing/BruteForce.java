package io.shobu.testing;

import io.shobu.internal.board.Bits;
import io.shobu.internal.board.BoardState;
import io.shobu.internal.board.ThreatCache;
import io.shobu.internal.board.Turns;
import io.shobu.internal.eval.Evaluator;
import io.shobu.internal.search.MoverView;
import io.shobu.internal.search.Scores;
import io.shobu.rules.Position;

/** Searches with no table and no guesses, on the generator that {@link Oracle} vouches for. */
public final class BruteForce {
  private final BoardState state = new BoardState(new ThreatCache());
  private final int[][] turnsByPly = new int[16][Turns.MAX_PER_POSITION];

  /** Whether the mover can force a win within this many of its own turns. */
  public boolean wins(Position position, int turns) {
    return wins(MoverView.mine(position), MoverView.theirs(position), 2 * turns - 1);
  }

  /** Whether the other side can force a win within this many of its own turns. */
  public boolean loses(Position position, int turns) {
    return loses(MoverView.mine(position), MoverView.theirs(position), 2 * turns);
  }

  /** Plain minimax, in which a leaf whose mover can take a last stone counts as won. */
  public int minimax(Position position, int depth, Evaluator evaluator) {
    return minimax(MoverView.mine(position), MoverView.theirs(position), 0, depth, evaluator);
  }

  private int minimax(long mine, long theirs, int ply, int depth, Evaluator evaluator) {
    state.set(mine, theirs);
    if (state.isLost()) {
      return Scores.lossAt(ply);
    }
    if (ply == depth) {
      return state.canWinNow() ? Scores.winAt(ply + 1) : evaluator.evaluate(state);
    }
    int[] turns = turnsByPly[ply];
    int best = -Scores.INFINITY;
    for (int i = Turns.generate(mine, theirs, 0, turns) - 1; i >= 0; i--) {
      best =
          Math.max(
              best,
              -minimax(
                  replier(theirs, turns[i]), waiter(mine, turns[i]), ply + 1, depth, evaluator));
    }
    return best;
  }

  private boolean wins(long mine, long theirs, int plies) {
    int[] turns = turnsByPly[plies];
    for (int i = Turns.generate(mine, theirs, 0, turns) - 1; i >= 0; i--) {
      if (loses(replier(theirs, turns[i]), waiter(mine, turns[i]), plies - 1)) {
        return true;
      }
    }
    return false;
  }

  private boolean loses(long mine, long theirs, int plies) {
    if (plies == 0) {
      return Bits.hasEmptyBoard(mine) || !Turns.exists(mine, theirs, 0);
    }
    int[] turns = turnsByPly[plies];
    for (int i = Turns.generate(mine, theirs, 0, turns) - 1; i >= 0; i--) {
      if (!wins(replier(theirs, turns[i]), waiter(mine, turns[i]), plies - 1)) {
        return false;
      }
    }
    return true;
  }

  private static long replier(long theirs, int turn) {
    return Bits.swapHomes(Turns.opponentAfter(theirs, turn));
  }

  private static long waiter(long mine, int turn) {
    return Bits.swapHomes(Turns.moverAfter(mine, turn));
  }
}
