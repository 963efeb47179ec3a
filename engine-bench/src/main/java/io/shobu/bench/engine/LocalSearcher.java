package io.shobu.bench.engine;

import com.google.common.annotations.VisibleForTesting;
import io.shobu.internal.eval.Evaluator;
import io.shobu.internal.search.MoverView;
import io.shobu.internal.search.SearchTask;
import io.shobu.internal.search.Searcher;
import io.shobu.internal.search.Variation;
import io.shobu.internal.search.params.Parameters;
import io.shobu.internal.search.tt.TranspositionTable;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.rules.Turn;
import java.util.Map;

/** The engine's search on the caller's thread, with a table small enough to clear for each game. */
public final class LocalSearcher {
  private static final int TABLE_MEGABYTES = 2;

  private final TranspositionTable table = new TranspositionTable(TABLE_MEGABYTES);
  private final Searcher searcher;

  /**
   * What a search chose.
   *
   * @param packedTurn the turn as shards store it
   */
  public record Choice(Turn turn, int packedTurn, int score) {}

  public LocalSearcher(EvaluatorSpec evaluator) {
    this(evaluator, Map.of());
  }

  /** A searcher in which some parameters differ from their defaults. */
  public LocalSearcher(EvaluatorSpec evaluator, Map<Tunable, Integer> changes) {
    this(evaluator.newEvaluator(), Tunable.apply(changes));
  }

  @VisibleForTesting
  public LocalSearcher(Evaluator evaluator, Parameters parameters) {
    searcher = new Searcher(evaluator, table, parameters);
  }

  /** After this, what the searcher does depends on nothing that it played before. */
  public void newGame() {
    table.clear();
    searcher.forget();
  }

  public Choice search(Game game, TurnBudget budget) {
    table.age();
    SearchTask task = MoverView.task(game, DrawRules.standard());
    Variation best = searcher.search(task, budget.start(), ignored -> {}).best();
    Turn turn = MoverView.unpack(best.firstTurn(), game.position().sideToMove());
    return new Choice(turn, best.firstTurn(), best.score());
  }

  /** A side's stones as shards store them: as the side to move sees the boards. */
  public static long stonesInMoversView(Position position, Side side) {
    return side == position.sideToMove() ? MoverView.mine(position) : MoverView.theirs(position);
  }
}
