package io.shobu.bench.selfplay;

import io.shobu.internal.eval.Evaluator;
import io.shobu.internal.search.MoverView;
import io.shobu.internal.search.Searcher;
import io.shobu.internal.search.Variation;
import io.shobu.internal.search.limits.SearchBudget;
import io.shobu.internal.search.params.Parameters;
import io.shobu.internal.search.tt.TranspositionTable;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;

/** The engine's search on the caller's thread, with a table small enough to clear for each game. */
public final class Player {
  private static final int TABLE_MEGABYTES = 2;

  private final TranspositionTable table = new TranspositionTable(TABLE_MEGABYTES);
  private final Searcher searcher;

  public Player(Evaluator evaluator, Parameters parameters) {
    searcher = new Searcher(evaluator, table, parameters);
  }

  /** After this, what the player does depends on nothing that it played before. */
  void newGame() {
    table.clear();
    searcher.forget();
  }

  Variation think(Game game, SearchBudget budget) {
    table.age();
    return searcher
        .search(MoverView.task(game, DrawRules.standard()), budget, ignored -> {})
        .best();
  }

  static Game play(Game game, Variation chosen) {
    return game.play(MoverView.unpack(chosen.firstTurn(), game.position().sideToMove()));
  }
}
