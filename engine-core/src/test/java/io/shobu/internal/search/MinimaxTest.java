package io.shobu.internal.search;

import static org.assertj.core.api.Assertions.assertThat;

import io.shobu.internal.eval.Evaluator;
import io.shobu.internal.search.limits.SearchBudget;
import io.shobu.internal.search.params.Parameters;
import io.shobu.internal.search.tt.TranspositionTable;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.testing.BruteForce;
import io.shobu.testing.ErraticEvaluator;
import io.shobu.testing.Positions;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class MinimaxTest {
  private static final Evaluator ERRATIC = new ErraticEvaluator();

  @Property(seed = "1", tries = 60)
  void theUnprunedSearchEqualsMinimax(@ForAll(supplier = Positions.Live.class) Position position) {
    compare(position, 1);
    compare(position, 2);
  }

  @Property(seed = "2", tries = 60)
  void itDoesSoDeeperInEndings(@ForAll(supplier = Positions.Sparse.class) Position position) {
    compare(position, position.legalTurns().size() < 20 ? 4 : 3);
  }

  private static void compare(Position position, int depth) {
    SearchTask task =
        MoverView.task(Game.from(position), DrawRules.none(), List.of(), 1, depth, Noise.NONE);
    Searcher searcher = new Searcher(ERRATIC, new TranspositionTable(1), Parameters.FULL_WIDTH);

    int score =
        searcher.search(task, SearchBudget.ofNodes(Long.MAX_VALUE), findings -> {}).best().score();

    assertThat(score)
        .as("depth %s", depth)
        .isEqualTo(new BruteForce().minimax(position, depth, ERRATIC));
  }
}
