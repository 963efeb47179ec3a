package io.shobu.internal.solve;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.ImmutableIntArray;
import io.shobu.BadInputException;
import io.shobu.internal.board.Turns;
import io.shobu.internal.eval.Evaluator;
import io.shobu.internal.search.MoverView;
import io.shobu.internal.solve.Proof.Result;
import io.shobu.rules.Outcome;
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
  private final int megabytes;
  private final ProofTable table;
  private final ProofStack stack;
  private final ProofSearch search;

  /** Made when first needed, since it has a second search with a table of its own. */
  private @Nullable AnyProver anyProver;

  public Prover(Evaluator evaluator, int megabytes) {
    this.evaluator = evaluator;
    this.megabytes = megabytes;
    table = new ProofTable(megabytes);
    stack = new ProofStack(table);
    search = new ProofSearch(stack, table, evaluator);
  }

  public void forget() {
    table.clear();
    search.forget();
    if (anyProver != null) {
      anyProver.forget();
    }
  }

  /** Looks for the fastest win by either side. */
  public Proof prove(ProofTask task, ProofBudget budget) {
    budget.beginStage(1, UNLIMITED);
    return shortest(task, budget);
  }

  /** Like {@link #prove}, but stops at the first proof. */
  public Proof proveAny(ProofTask task, ProofBudget budget) {
    budget.beginStage(1, SHORTEST_FIRST_NODES);
    Proof any = any(task, shortest(task, budget), budget, 1);
    return !any.isDecided() || any.isDecidedWithin(task.horizon()) ? any : prove(task, budget);
  }

  /** Like {@link #prove}, but where that finds nothing, it has tried {@link #proveAny} too. */
  public Proof proveOrBound(ProofTask task, ProofBudget budget) {
    budget.beginStage(SHORTEST_FIRST_SHARE, SHORTEST_FIRST_MOST_NODES);
    Proof first = shortest(task, budget);
    if (first.isDecided() || !budget.isSpent()) {
      return first;
    }
    Proof bound;
    try {
      bound = any(task, first, budget, BOUND_SHARE);
    } catch (BadInputException noRoom) {
      // The shortest win needs no more memory, and gets the whole budget.
      bound = first;
    }
    Proof last = prove(task, budget);
    int ruledOut = Math.max(first.ruledOut(), last.ruledOut());
    if (!last.isDecided() && bound.isDecidedWithin(task.horizon())) {
      return new Proof(bound.result(), bound.turns(), ruledOut, bound.line());
    }
    return last.ruledOut() == ruledOut ? last : first;
  }

  /** Goes on from a search for the shortest win, if it was that search's budget that ended it. */
  private Proof any(ProofTask task, Proof shortest, ProofBudget budget, double share) {
    if (shortest.result() != Result.UNKNOWN || !budget.isSpent()) {
      return shortest;
    }
    budget.beginStage(share, UNLIMITED);
    return anyProver().prove(task.position(), shortest);
  }

  private AnyProver anyProver() {
    if (anyProver == null) {
      try {
        anyProver = new AnyProver(stack, evaluator, megabytes);
      } catch (OutOfMemoryError e) {
        throw new BadInputException(
            "the Java heap has no room for a long proof beside a table of "
                + megabytes
                + " MiB; raise it with the JVM's -Xmx option, or choose a smaller table");
      }
    }
    return anyProver;
  }

  private Proof shortest(ProofTask task, ProofBudget budget) {
    Side mover = task.position().sideToMove();
    Optional<Outcome> outcome = task.rules().outcome(task.game());
    if (outcome.isPresent()) {
      Result result =
          outcome
              .get()
              .winner()
              .map(side -> side == mover ? Result.WIN : Result.LOSS)
              .orElse(Result.DRAW);
      return new Proof(result, 0, 0, ImmutableList.of());
    }
    table.setDrawn(task.drawnPositions());
    stack.start(task.position(), budget);
    int horizon = Math.min(task.horizon(), 2 * MAX_TURNS);
    int holding = search.holdingTurn(0, 0);
    int cleared = 0;
    for (int plies = 1; plies <= horizon; plies++) {
      int turns = (plies + 1) / 2;
      boolean isMovers = plies % 2 == 1;
      int turn = isMovers ? search.winningTurn(0, turns) : search.holdingTurn(0, turns);
      if (budget.isSpent()) {
        return undecided(Result.UNKNOWN, cleared, holding, mover);
      }
      if (isMovers && turn != Turns.NONE) {
        return new Proof(Result.WIN, turns, cleared, line(turn, plies, mover));
      }
      if (!isMovers) {
        if (turn == Turns.NONE) {
          return new Proof(Result.LOSS, turns, cleared, line(holding, plies, mover));
        }
        cleared = turns;
        holding = turn;
      }
    }
    boolean isDraw = horizon == task.pliesToTurnLimit();
    return undecided(isDraw ? Result.DRAW : Result.UNKNOWN, cleared, holding, mover);
  }

  private static Proof undecided(Result result, int cleared, int holding, Side mover) {
    return new Proof(result, cleared, cleared, ImmutableList.of(MoverView.unpack(holding, mover)));
  }

  /** Follows best play for the plies that the game has left, or until the search is stopped. */
  private ImmutableList<Turn> line(int first, int plies, Side mover) {
    ImmutableIntArray.Builder line = ImmutableIntArray.builder().add(first);
    int turn = first;
    for (int ply = 1; ply < plies; ply++) {
      stack.play(ply - 1, turn);
      int left = plies - ply;
      int winnersTurns = (left + 1) / 2;
      turn =
          left % 2 == 1
              ? search.winningTurn(ply, winnersTurns)
              : search.holdingTurn(ply, winnersTurns - 1);
      if (stack.budget().isSpent()) {
        break;
      }
      line.add(turn);
    }
    return MoverView.unpack(line.build(), mover);
  }
}
