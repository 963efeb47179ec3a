package io.shobu.bench.train;

import static io.shobu.BadInputException.checkInput;
import static io.shobu.bench.text.Numbers.format;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Range;
import io.shobu.bench.selfplay.shard.Shard;
import io.shobu.bench.selfplay.shard.TrainingGame;
import io.shobu.bench.selfplay.shard.TrainingPosition;
import io.shobu.internal.search.Scores;
import io.shobu.internal.search.WinModel;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.math3.optim.InitialGuess;
import org.apache.commons.math3.optim.MaxEval;
import org.apache.commons.math3.optim.SimpleBounds;
import org.apache.commons.math3.optim.nonlinear.scalar.GoalType;
import org.apache.commons.math3.optim.nonlinear.scalar.ObjectiveFunction;
import org.apache.commons.math3.optim.nonlinear.scalar.noderiv.BOBYQAOptimizer;

/** Fits the {@link WinModel} to self-play games, and checks it on games that were held out. */
public final class Calibration {
  private static final int HELD_OUT_ODDS = 4;

  /** Scores this close together are counted as one, which makes the fit quick. */
  private static final int SCORE_STEP = 10;

  /** Each constant is searched for as a share of this, so that all have the same scale. */
  private static final double[] LARGEST = {200, 2000, 400, 400, 8};

  private static final double[] LEAST_SHARE = {0.001, 0, 0.05, 0, 0.05};

  private static final ImmutableList<Range<Integer>> STONES =
      ImmutableList.of(
          Range.closed(26, 32), Range.closed(19, 25), Range.closed(13, 18), Range.closed(8, 12));

  private final Map<Observation, Double> fitted = new LinkedHashMap<>();
  private final Map<Observation, Double> heldOut = new LinkedHashMap<>();

  /** A score, and the points that the side to move got in the end. */
  private record Observation(int score, int stones, double result) {
    double chanceOf(double points, WinModel model) {
      return points == 0.5
          ? model.drawChance(score, stones)
          : model.winChance(points == 1 ? score : -score, stones);
    }
  }

  private Calibration() {}

  /** Reads shards and folders of shards. */
  public static Calibration read(List<Path> sources) throws IOException {
    Calibration calibration = new Calibration();
    long number = 0;
    for (Path file : Shard.filesInEach(sources)) {
      for (TrainingGame game : Shard.read(file).games()) {
        add(
            game,
            TrainingPosition.of(game, number, file),
            number++ % HELD_OUT_ODDS == 0 ? calibration.heldOut : calibration.fitted);
      }
    }
    checkInput(!calibration.fitted.isEmpty(), "there are too few games to hold some out");
    return calibration;
  }

  /** The model under which the games' results are likeliest. */
  WinModel fit() {
    double[] start = {0.1, 0.2, 0.3, 0.1, 0.3};
    double[] shares =
        new BOBYQAOptimizer(2 * start.length + 1, 0.05, 1e-5)
            .optimize(
                MaxEval.unlimited(),
                new ObjectiveFunction(point -> logLikelihood(modelAt(point))),
                GoalType.MAXIMIZE,
                new InitialGuess(start),
                new SimpleBounds(LEAST_SHARE, new double[] {1, 1, 1, 1, 1}))
            .getPoint();
    return modelAt(shares);
  }

  /** The fitted constants, and a table of predicted and observed chances for held-out games. */
  public List<String> report() {
    WinModel model = fit();
    List<String> lines = new ArrayList<>();
    lines.add(
        format(
            "margin %.0f + %.0fx, spread %.0f + %.0fx, power %.2f",
            model.margin(),
            model.endingMargin(),
            model.spread(),
            model.endingSpread(),
            model.endingPower()));
    lines.add(row("Stones", "Draw, -50 to 50", "Win, 50 to 200", "Win, 200 to 500"));
    for (Range<Integer> stones : STONES) {
      lines.add(
          row(
              stones.lowerEndpoint() + "-" + stones.upperEndpoint(),
              compare(model, stones, Range.closed(-50, 50), 0.5),
              compare(model, stones, Range.openClosed(50, 200), 1),
              compare(model, stones, Range.openClosed(200, 500), 1)));
    }
    return lines;
  }

  /** Games weigh alike, since the positions of one share its result. */
  private static void add(
      TrainingGame game, List<TrainingPosition> positions, Map<Observation, Double> weights) {
    int used = Math.min(positions.size(), TrainingGame.MAX_TURNS_USED);
    for (int i = 0; i < used; i++) {
      int score = game.scores().get(i);
      if (!Scores.isDecided(score)) {
        int rounded = Math.round((float) score / SCORE_STEP) * SCORE_STEP;
        TrainingPosition position = positions.get(i);
        weights.merge(
            new Observation(rounded, position.position().stones().size(), position.result()),
            1.0 / used,
            Double::sum);
      }
    }
  }

  private double logLikelihood(WinModel model) {
    double total = 0;
    for (Map.Entry<Observation, Double> seen : fitted.entrySet()) {
      double chance = seen.getKey().chanceOf(seen.getKey().result(), model);
      total += seen.getValue() * Math.log(Math.max(chance, Float.MIN_NORMAL));
    }
    return total;
  }

  private String compare(
      WinModel model, Range<Integer> stones, Range<Integer> scores, double points) {
    double all = 0;
    double predicted = 0;
    double observed = 0;
    for (Map.Entry<Observation, Double> entry : heldOut.entrySet()) {
      Observation seen = entry.getKey();
      if (stones.contains(seen.stones()) && scores.contains(seen.score())) {
        all += entry.getValue();
        predicted += entry.getValue() * seen.chanceOf(points, model);
        observed += seen.result() == points ? entry.getValue() : 0;
      }
    }
    return all == 0 ? "-" : format("%.0f / %.0f", 100 * predicted / all, 100 * observed / all);
  }

  private static WinModel modelAt(double[] shares) {
    return new WinModel(
        shares[0] * LARGEST[0],
        shares[1] * LARGEST[1],
        shares[2] * LARGEST[2],
        shares[3] * LARGEST[3],
        shares[4] * LARGEST[4]);
  }

  private static String row(String stones, String draw, String ahead, String farAhead) {
    return format("%-8s %-17s %-17s %s", stones, draw, ahead, farAhead);
  }
}
