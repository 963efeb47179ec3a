package io.shobu.bench.tune;

import com.google.common.collect.ImmutableMap;
import io.shobu.bench.network.EvaluatorSpec;
import io.shobu.bench.selfplay.Duel;
import io.shobu.bench.selfplay.LocalSearcher;
import io.shobu.bench.work.Feed;
import io.shobu.bench.work.ProgressMeter;
import io.shobu.bench.work.Runner;
import io.shobu.internal.board.Hashing;
import io.shobu.internal.search.params.Parameter;
import io.shobu.search.Limits;
import java.io.IOException;
import java.util.Collection;
import java.util.Iterator;
import java.util.Map;
import java.util.Random;
import java.util.stream.LongStream;

/** A run of {@link Spsa} with one pair of games for each trial. */
public record Tuning(EvaluatorSpec evaluator, Limits limits, long seed, long pairs) {
  private static final int LEVEL_HALF_POINTS = 2;

  /** Plays all the pairs, and returns the tuned values. */
  public ImmutableMap<Parameter, Integer> run(
      Collection<Parameter> tuned, Runner runner, ProgressMeter progress)
      throws IOException, InterruptedException {
    Spsa spsa = new Spsa(tuned, pairs);
    Iterator<Spsa.Trial> trials =
        LongStream.range(0, pairs)
            .mapToObj(pair -> spsa.trial(pair, new Random(Hashing.of(~seed, pair))))
            .iterator();
    progress.begin("pairs", 0, pairs);
    runner.run(
        Feed.<Spsa.Trial, Map.Entry<Spsa.Trial, Integer>>of(
            trials,
            warnings -> (trial, leads) -> leads.accept(Map.entry(trial, leadIn(trial))),
            lead -> {
              spsa.learn(lead.getKey(), lead.getValue());
              progress.advance(1, () -> "");
            }));
    progress.end();
    return spsa.values();
  }

  private int leadIn(Spsa.Trial trial) {
    Duel duel =
        new Duel(
            () -> new LocalSearcher(evaluator.newEvaluator(), trial.up()),
            () -> new LocalSearcher(evaluator.newEvaluator(), trial.down()),
            limits,
            seed);
    return duel.playPair(trial.index()) - LEVEL_HALF_POINTS;
  }
}
