package io.shobu.internal.solve;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.ImmutableIntArray;
import io.shobu.internal.board.Turns;
import io.shobu.internal.eval.Evaluator;
import io.shobu.internal.search.MoverView;
import io.shobu.internal.solve.Proof.Result;
import io.shobu.rules.Outcome;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.rules.Turn;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Proves the fastest win by trying each distance in order, or else any win. For one thread. */
public final class Prover {
  public static final int MAX_TURNS = 60;

  /** What {@link #proveAny} first spends on the shortest win, which settles most wins in 4. */
  private static final long SHORTEST_FIRST_NODES = 20_000;

  /** {@link #proveOrBound} first gives the shortest win a tenth, and a second or two at most. */
  private static final double SHORTEST_FIRST_SHARE = 0.1;

  private static final long SHORTEST_FIRST_MOST_NODES = 20_000_000;

  /** Once this share is gone, it gives up on a bound. */
  private static final double BOUND_SHARE = 0.7;

  private static final long UNLIMITED = Long.MAX_VALUE;

  private final Evaluator evaluator;
  private final ProofTable table;
  private final ProofSearch search;

  /** Made when first needed, since it has a second search with a table of its own. */
  private @Nullable AnyProver anyProver;

  public Prover(Evaluator evaluator, int megabytes) {
    this.evaluator = evaluator;
    table = new ProofTable(megabytes);
    search = new ProofSearch(evaluator, table, MAX_TURNS);
  }

  public void forget() {
    table.clear();
    search.forget();
    if (anyProver != null) {
      anyProver.forget();
    }
  }

  /** Looks for the fastest win by either side within {@code maxTurns} of its own turns. */
  public Proof prove(Position position, int maxTurns, ProofBudget budget) {
    budget.beginStage(1, UNLIMITED);
    return shortest(position, maxTurns, budget);
  }

  /** Like {@link #prove}, but stops at the first proof. */
  public Proof proveAny(Position position, int maxTurns, ProofBudget budget) {
    budget.beginStage(1, SHORTEST_FIRST_NODES);
    Proof any = any(position, shortest(position, maxTurns, budget), budget, 1);
    return any.turns() <= maxTurns ? any : prove(position, maxTurns, budget);
  }

  /** Like {@link #prove}, but where that finds nothing, it has tried {@link #proveAny} too. */
  public Proof proveOrBound(Position position, int maxTurns, ProofBudget budget) {
    budget.beginStage(SHORTEST_FIRST_SHARE, SHORTEST_FIRST_MOST_NODES);
    Proof first = shortest(position, maxTurns, budget);
    if (first.isDecided()) {
      return first;
    }
    Proof bound = any(position, first, budget, BOUND_SHARE);
    Proof last = prove(position, maxTurns, budget);
    int ruledOut = Math.max(first.ruledOut(), last.ruledOut());
    if (!last.isDecided() && bound.isDecided() && bound.turns() <= maxTurns) {
      return new Proof(bound.result(), bound.turns(), ruledOut, bound.line());
    }
    return last.ruledOut() == ruledOut ? last : first;
  }

  /** Goes on from a search for the shortest win, if it was that search's budget that ended it. */
  private Proof any(Position position, Proof shortest, ProofBudget budget, double share) {
    if (shortest.isDecided() || !budget.isSpent()) {
      return shortest;
    }
    if (anyProver == null) {
      anyProver = new AnyProver(evaluator, table);
    }
    budget.beginStage(share, UNLIMITED);
    return anyProver.prove(position, shortest, budget);
  }

  private Proof shortest(Position position, int maxTurns, ProofBudget budget) {
    Side mover = position.sideToMove();
    Optional<Side> winner = position.outcome().flatMap(Outcome::winner);
    if (winner.isPresent()) {
      return new Proof(winner.get() == mover ? Result.WIN : Result.LOSS, 0, 0, ImmutableList.of());
    }
    search.start(MoverView.mine(position), MoverView.theirs(position), budget);
    int cleared = 0;
    int holding = search.holdingTurn(0, cleared);
    while (cleared < Math.min(maxTurns, MAX_TURNS)) {
      int turns = cleared + 1;
      int winning = search.winningTurn(0, turns);
      int stillHolding = winning == Turns.NONE ? search.holdingTurn(0, turns) : winning;
      if (budget.isSpent()) {
        break;
      }
      if (winning != Turns.NONE) {
        return new Proof(Result.WIN, turns, cleared, line(winning, 2 * turns - 1, mover, budget));
      }
      if (stillHolding == Turns.NONE) {
        return new Proof(Result.LOSS, turns, cleared, line(holding, 2 * turns, mover, budget));
      }
      cleared = turns;
      holding = stillHolding;
    }
    return new Proof(
        Result.UNKNOWN, cleared, cleared, ImmutableList.of(MoverView.unpack(holding, mover)));
  }

  /** Follows best play for the plies that the game has left, or until the search is stopped. */
  private ImmutableList<Turn> line(int first, int plies, Side mover, ProofBudget budget) {
    ImmutableIntArray.Builder line = ImmutableIntArray.builder().add(first);
    int turn = first;
    for (int ply = 1; ply < plies; ply++) {
      search.play(ply - 1, turn);
      int left = plies - ply;
      int winnersTurns = (left + 1) / 2;
      turn =
          left % 2 == 1
              ? search.winningTurn(ply, winnersTurns)
              : search.holdingTurn(ply, winnersTurns - 1);
      if (budget.isSpent()) {
        break;
      }
      line.add(turn);
    }
    return MoverView.unpack(line.build(), mover);
  }
}
