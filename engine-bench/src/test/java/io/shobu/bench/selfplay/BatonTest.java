package io.shobu.bench.selfplay;

import static org.assertj.core.api.Assertions.assertThat;

import io.shobu.bench.network.EvaluatorSpec;
import io.shobu.internal.search.LazySmp;
import io.shobu.internal.search.MoverView;
import io.shobu.internal.search.SearchResult;
import io.shobu.internal.search.params.Parameters;
import io.shobu.internal.search.tt.TranspositionTable;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.rules.Turn;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BatonTest {
  /** A thread that takes another's score from the table gets no line with it. */
  @ParameterizedTest
  @ValueSource(ints = {2, 3, 4, 8})
  void theLineOfSeveralThreadsIsLegalAndAsLongAsTheirSearch(int threads) {
    LazySmp smp =
        new LazySmp(
            threads,
            new TranspositionTable(2),
            EvaluatorSpec.bundled()::newEvaluator,
            Parameters.DEFAULT);
    Game game = Game.start();
    for (int ply = 0; ply < 4; ply++) {
      SearchResult result = Baton.search(smp, MoverView.task(game, DrawRules.standard()), 3000);
      Side mover = game.position().sideToMove();
      List<Turn> line = MoverView.unpack(result.best().turns(), mover);

      assertThat(line).hasSizeGreaterThanOrEqualTo(result.depth());
      Position position = game.position();
      for (Turn turn : line) {
        assertThat(position.legalTurns()).contains(turn);
        position = position.play(turn);
      }
      game = game.play(line.get(0));
    }
  }
}
