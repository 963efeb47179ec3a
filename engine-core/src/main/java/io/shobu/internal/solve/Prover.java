package io.shobu.internal.solve;

import com.google.common.base.Suppliers;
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
import java.util.function.LongPredicate;
import java.util.function.Supplier;

/** Proves the fastest win by trying each distance in order, or else any win. For one thread. */
public final class Prover {
  public static final int MAX_TURNS = 60;

  /** What {@link #proveAny} first spends on the shortest win, which settles most wins in 4. */
  private static final long SHORTEST_FIRST_NODES = 20_000;

  private final ProofSearch search;

  /** Made when first needed, since it has a second search with a table of its own. */
  private final Supplier<AnyProver> anyProver;

  public Prover(Evaluator evaluator, int megabytes) {
    ProofTable table = new ProofTable(megabytes);
    search = new ProofSearch(evaluator, table, MAX_TURNS);
    anyProver = Suppliers.memoize(() -> new AnyProver(evaluator, table));
  }

  /** Like {@link #prove}, but stops at the first proof, of whatever length. */
  public Proof proveAny(Position position, LongPredicate mustStop) {
    Proof shortest =
        prove(position, MAX_TURNS, nodes -> nodes >= SHORTEST_FIRST_NODES || mustStop.test(nodes));
    return shortest.result() == Result.UNKNOWN
        ? anyProver.get().prove(position, shortest, mustStop)
        : shortest;
  }

  /**
   * Looks for a win by either side within {@code maxTurns} of its own turns.
   *
   * @param mustStop asked now and then, with the count of positions visited
   */
  public Proof prove(Position position, int maxTurns, LongPredicate mustStop) {
    Side mover = position.sideToMove();
    Optional<Side> winner = position.outcome().flatMap(Outcome::winner);
    if (winner.isPresent()) {
      return new Proof(
          winner.get() == mover ? Result.WIN : Result.LOSS, 0, 0, ImmutableList.of(), 0);
    }
    search.start(MoverView.mine(position), MoverView.theirs(position), mustStop);
    int cleared = 0;
    int holding = search.holdingTurn(0, cleared);
    while (cleared < maxTurns) {
      int turns = cleared + 1;
      int winning = search.winningTurn(0, turns);
      int stillHolding = winning == Turns.NONE ? search.holdingTurn(0, turns) : winning;
      if (search.isStopped()) {
        break;
      }
      if (winning != Turns.NONE) {
        return new Proof(
            Result.WIN, turns, cleared, line(winning, 2 * turns - 1, mover), search.nodes());
      }
      if (stillHolding == Turns.NONE) {
        return new Proof(
            Result.LOSS, turns, cleared, line(holding, 2 * turns, mover), search.nodes());
      }
      cleared = turns;
      holding = stillHolding;
    }
    return new Proof(
        Result.UNKNOWN,
        cleared,
        cleared,
        ImmutableList.of(MoverView.unpack(holding, mover)),
        search.nodes());
  }

  /** Follows best play for the plies that the game has left, or until the search is stopped. */
  private ImmutableList<Turn> line(int first, int plies, Side mover) {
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
      if (search.isStopped()) {
        break;
      }
      line.add(turn);
    }
    return MoverView.unpack(line.build(), mover);
  }
}
