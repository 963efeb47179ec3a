package io.shobu.bench.selfplay;

import com.google.common.primitives.ImmutableIntArray;
import io.shobu.bench.engine.EvaluatorSpec;
import io.shobu.bench.engine.LocalSearcher;
import io.shobu.bench.engine.TurnBudget;
import io.shobu.bench.selfplay.shard.SelfPlaySettings;
import io.shobu.bench.selfplay.shard.ShardFolder.Gap;
import io.shobu.bench.selfplay.shard.ShardFormat;
import io.shobu.bench.selfplay.shard.TrainingGame;
import io.shobu.bench.work.Worker;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import java.io.Serializable;
import java.util.function.Consumer;

/** Plays a run's games on one thread. A game depends only on the settings and its own number. */
final class SelfPlayer implements Worker<Gap, SelfPlayer.Played> {
  /** A game as its shard stores it, and its place there. */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  record Played(int shard, int index, byte[] bytes) implements Serializable {}

  private final SelfPlaySettings settings;
  private final LocalSearcher searcher;

  SelfPlayer(SelfPlaySettings settings, EvaluatorSpec evaluator) {
    this.settings = settings;
    searcher = new LocalSearcher(evaluator);
  }

  @Override
  public void work(Gap gap, Consumer<Played> results) {
    for (int index = gap.first(); index < gap.end(); index++) {
      results.accept(new Played(gap.shard(), index, ShardFormat.encode(play(gap.shard(), index))));
    }
  }

  private TrainingGame play(int shard, int index) {
    long number = (long) shard * settings.gamesPerShard() + index;
    Position first = Openings.varied(settings.seed(), number, searcher, settings.nodes());
    ImmutableIntArray.Builder turns = ImmutableIntArray.builder();
    ImmutableIntArray.Builder scores = ImmutableIntArray.builder();
    Game game = Game.from(first);
    while (DrawRules.standard().outcome(game).isEmpty()) {
      LocalSearcher.Choice chosen = searcher.search(game, TurnBudget.nodes(settings.nodes()));
      turns.add(chosen.packedTurn());
      scores.add(chosen.score());
      game = game.play(chosen.turn());
    }
    return new TrainingGame(
        LocalSearcher.stonesInMoversView(first, first.sideToMove()),
        LocalSearcher.stonesInMoversView(first, first.sideToMove().opponent()),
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
