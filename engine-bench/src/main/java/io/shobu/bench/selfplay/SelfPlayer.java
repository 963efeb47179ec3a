package io.shobu.bench.selfplay;

import com.google.common.primitives.ImmutableIntArray;
import io.shobu.internal.search.MoverView;
import io.shobu.internal.search.Variation;
import io.shobu.internal.search.limits.SearchBudget;
import io.shobu.internal.search.params.Parameters;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.rules.Position;

/** Plays a recipe's games on one thread. A game depends only on the recipe and its own number. */
public final class SelfPlayer {
  private final Recipe recipe;
  private final Player player;

  public SelfPlayer(Recipe recipe, Style style) {
    this.recipe = recipe;
    player = new Player(style.newEvaluator(), Parameters.DEFAULT);
  }

  /** Plays one game of a shard, both counted from 0. */
  public TrainingGame play(int shard, int index) {
    long number = (long) shard * recipe.gamesPerShard() + index;
    Position first = Openings.varied(recipe.seed(), number, player, recipe.nodes());
    ImmutableIntArray.Builder turns = ImmutableIntArray.builder();
    ImmutableIntArray.Builder scores = ImmutableIntArray.builder();
    Game game = Game.from(first);
    while (DrawRules.standard().outcome(game).isEmpty()) {
      Variation chosen = player.think(game, SearchBudget.ofNodes(recipe.nodes()));
      turns.add(chosen.firstTurn());
      scores.add(chosen.score());
      game = Player.play(game, chosen);
    }
    return new TrainingGame(
        MoverView.mine(first),
        MoverView.theirs(first),
        turns.build(),
        scores.build(),
        halfPoints(game));
  }

  /** The result of a finished game for the side that moved first in it. */
  static int halfPoints(Game game) {
    return game.position()
        .outcome()
        .flatMap(outcome -> outcome.winner())
        .map(winner -> winner == game.firstPosition().sideToMove() ? 2 : 0)
        .orElse(1);
  }
}
