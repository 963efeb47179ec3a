package io.shobu.bench.selfplay;

import io.shobu.internal.eval.Evaluator;
import io.shobu.internal.search.Budget;
import io.shobu.internal.search.Parameters;
import io.shobu.internal.search.Searcher;
import io.shobu.internal.search.Table;
import io.shobu.internal.search.Variation;
import io.shobu.internal.search.Views;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;

/** The engine's search on the caller's thread, with a table small enough to clear for each game. */
public final class Player {
  private static final int TABLE_MEGABYTES = 2;

  private final Table table = new Table(TABLE_MEGABYTES);
  private final Searcher searcher;

  public Player(Evaluator evaluator, Parameters parameters) {
    searcher = new Searcher(evaluator, table, parameters);
  }

  /** After this, what the player does depends on nothing that it played before. */
  void newGame() {
    table.clear();
    searcher.forget();
  }

  Variation think(Game game, Budget budget) {
    table.age();
    return searcher.search(Views.task(game, DrawRules.standard()), budget, ignored -> {}).best();
  }

  static Game play(Game game, Variation chosen) {
    return game.play(Views.unpack(chosen.firstTurn(), game.position().sideToMove()));
  }
}
