package io.shobu.bench.tune;

import com.google.common.collect.ImmutableMap;
import io.shobu.bench.selfplay.Crew;
import io.shobu.bench.selfplay.Duel;
import io.shobu.bench.selfplay.Pace;
import io.shobu.bench.selfplay.Player;
import io.shobu.bench.selfplay.Progress;
import io.shobu.bench.selfplay.Style;
import io.shobu.internal.board.Hashing;
import io.shobu.internal.eval.Evaluator;
import io.shobu.internal.search.params.Parameter;
import java.io.IOException;
import java.util.Collection;
import java.util.Random;

/** A run of {@link Spsa} with one pair of games for each trial. */
public record Tuning(Style style, Pace pace, long seed, long pairs) {
  private static final int LEVEL_HALF_POINTS = 2;

  /** Plays all the pairs, and returns the tuned values. */
  public ImmutableMap<Parameter, Integer> run(
      Collection<Parameter> tuned, int threads, Progress progress) throws IOException {
    Spsa spsa = new Spsa(tuned, pairs);
    progress.begin("pairs", 0, pairs);
    Crew.run(threads, pairs, () -> newWorker(spsa, progress));
    progress.end();
    return spsa.values();
  }

  private Crew.Worker newWorker(Spsa spsa, Progress progress) {
    Evaluator forUp = style.newEvaluator();
    Evaluator forDown = style.newEvaluator();
    return pair -> {
      Spsa.Trial trial = spsa.trial(pair, new Random(Hashing.of(~seed, pair)));
      Player up = new Player(forUp, trial.up());
      Player down = new Player(forDown, trial.down());
      spsa.learn(trial, Duel.playPair(up, down, pace, seed, pair) - LEVEL_HALF_POINTS);
      progress.advance(1, () -> "");
      return true;
    };
  }
}
