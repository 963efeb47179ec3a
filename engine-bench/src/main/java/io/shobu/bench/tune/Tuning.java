package io.shobu.bench.tune;

import com.google.common.collect.ImmutableMap;
import io.shobu.bench.engine.EvaluatorSpec;
import io.shobu.bench.engine.LocalSearcher;
import io.shobu.bench.engine.Seeds;
import io.shobu.bench.engine.Tunable;
import io.shobu.bench.engine.TurnBudget;
import io.shobu.bench.selfplay.Duel;
import io.shobu.bench.work.Progress;
import io.shobu.bench.work.WorkerPool;
import java.io.IOException;
import java.util.Collection;

/** A run of {@link Spsa} with one pair of games for each trial. */
public record Tuning(EvaluatorSpec evaluator, TurnBudget budget, long seed, long pairs) {
  private static final int LEVEL_HALF_POINTS = 2;

  /** Plays all the pairs, and returns the tuned values. */
  public ImmutableMap<Tunable, Integer> run(
      Collection<Tunable> tuned, int threads, Progress progress) throws IOException {
    Spsa spsa = new Spsa(tuned, pairs);
    progress.begin("pairs", 0, pairs);
    WorkerPool.run(threads, pairs, () -> pair -> play(spsa, pair, progress));
    progress.end();
    return spsa.values();
  }

  private boolean play(Spsa spsa, long pair, Progress progress) {
    Spsa.Trial trial = spsa.trial(pair, Seeds.generator(~seed, pair));
    LocalSearcher up = new LocalSearcher(evaluator, trial.up());
    LocalSearcher down = new LocalSearcher(evaluator, trial.down());
    spsa.learn(trial, Duel.playPair(up, down, budget, seed, pair) - LEVEL_HALF_POINTS);
    progress.advance(1, () -> "");
    return true;
  }
}
