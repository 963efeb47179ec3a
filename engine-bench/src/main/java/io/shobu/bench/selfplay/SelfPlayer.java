package io.shobu.bench.selfplay;

import com.google.common.primitives.ImmutableIntArray;
import io.shobu.bench.network.EvaluatorSpec;
import io.shobu.bench.selfplay.shard.SelfPlaySettings;
import io.shobu.bench.selfplay.shard.ShardFolder.Gap;
import io.shobu.bench.selfplay.shard.ShardFormat;
import io.shobu.bench.selfplay.shard.TrainingGame;
import io.shobu.bench.work.Worker;
import io.shobu.internal.search.MoverView;
import io.shobu.internal.search.Variation;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.search.Limits;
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
    Game game =
        GameLoop.play(
            first,
            sofar -> {
              Variation best = searcher.search(sofar, Limits.nodes(settings.nodes()));
              turns.add(best.firstTurn());
              scores.add(best.score());
              return MoverView.unpack(best.firstTurn(), sofar.position().sideToMove());
            });
    return new TrainingGame(
        MoverView.mine(first),
        MoverView.theirs(first),
        turns.build(),
        scores.build(),
        GameLoop.halfPoints(game));
  }
}
