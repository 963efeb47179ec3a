package io.shobu.bench.selfplay;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.ImmutableIntArray;
import io.shobu.bench.network.EvaluatorSpec;
import io.shobu.bench.selfplay.shard.Detour;
import io.shobu.bench.selfplay.shard.SelfPlaySettings;
import io.shobu.bench.selfplay.shard.ShardFolder.Gap;
import io.shobu.bench.selfplay.shard.ShardFormat;
import io.shobu.bench.selfplay.shard.TrainingGame;
import io.shobu.bench.work.Worker;
import io.shobu.internal.board.Hashing;
import io.shobu.internal.board.Turns;
import io.shobu.internal.eval.Evaluator;
import io.shobu.internal.search.MoverView;
import io.shobu.internal.search.Variation;
import io.shobu.internal.search.params.Parameters;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.search.Limits;
import java.io.Serializable;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;

/** Plays a run's games on one thread. A game depends only on the settings and its own number. */
final class SelfPlayer implements Worker<Gap, SelfPlayer.Played> {
  /** A game as its shard stores it, and its place there. */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  record Played(int shard, int index, byte[] bytes) implements Serializable {}

  /** Beyond this score nearly every turn has the same result, so a wrong one teaches little. */
  private static final int MAX_DETOUR_SCORE = 600;

  private final SelfPlaySettings settings;
  private final WrongTurns wrongTurns;
  private final LocalSearcher searcher;

  SelfPlayer(SelfPlaySettings settings, EvaluatorSpec evaluator) {
    this.settings = settings;
    Evaluator shared = evaluator.newEvaluator();
    searcher = new LocalSearcher(shared, Parameters.DEFAULT);
    wrongTurns = new WrongTurns(shared);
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
    ImmutableList.Builder<Detour> detours = ImmutableList.builder();
    Random random = new Random(Hashing.of(~settings.seed(), number));
    Game game =
        GameLoop.play(
            first,
            sofar -> {
              Variation best = searcher.search(sofar, Limits.nodes(settings.nodes()));
              turns.add(best.firstTurn());
              scores.add(best.score());
              detour(sofar, best, random).ifPresent(detours::add);
              return MoverView.unpack(best.firstTurn(), sofar.position().sideToMove());
            });
    return new TrainingGame(
        MoverView.mine(first),
        MoverView.theirs(first),
        turns.build(),
        scores.build(),
        GameLoop.halfPoints(game),
        detours.build());
  }

  private Optional<Detour> detour(Game game, Variation best, Random random) {
    Position position = game.position();
    if (Math.abs(best.score()) > MAX_DETOUR_SCORE || game.length() >= TrainingGame.MAX_TURNS_USED) {
      return Optional.empty();
    }
    int wrong = wrongTurns.draw(position, best.firstTurn(), random);
    if (wrong == Turns.NONE) {
      return Optional.empty();
    }
    Game astray = game.play(MoverView.unpack(wrong, position.sideToMove()));
    if (DrawRules.standard().outcome(astray).isPresent()) {
      return Optional.empty();
    }
    Variation reply = searcher.search(astray, Limits.nodes(settings.nodes()));
    return Optional.of(new Detour(game.length(), wrong, reply.firstTurn(), reply.score()));
  }
}
