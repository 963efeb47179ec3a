package io.shobu.bench.selfplay;

import io.shobu.bench.match.EloEstimate;
import io.shobu.bench.network.EvaluatorSpec;
import io.shobu.bench.stats.Pentanomial;
import io.shobu.bench.stats.Ratings;
import io.shobu.bench.stats.SprtTally;
import io.shobu.bench.work.ProgressMeter;
import io.shobu.bench.work.Runner;
import io.shobu.internal.board.Hashing;
import io.shobu.rules.Position;
import io.shobu.search.Engine;
import io.shobu.search.Limits;
import io.shobu.search.Rival;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Rates the rivals by one fit: each rating plays the next, and each level those around it. */
public final class Ladder {
  /** How far apart the ratings that play are. */
  public static final int STEP = 200;

  private static final int RATINGS = Rival.MAX_ELO / STEP + 1;

  /** A level far above this rung sweeps it, so the search for the first level begins here. */
  private static final int FIRST_LEVELS_RUNG = 1000 / STEP;

  /**
   * A rival as measured.
   *
   * @param elo its lead over the player who picks at random
   * @param step its lead over the rival of its kind below it, if there is one
   */
  public record Rung(String name, EloEstimate elo, Optional<EloEstimate> step) {}

  private final long seed;
  private final Runner runner;
  private final ProgressMeter progress;
  private final List<Ratings.Result> results = new ArrayList<>();

  public Ladder(long seed, Runner runner, ProgressMeter progress) {
    this.seed = seed;
    this.runner = runner;
    this.progress = progress;
  }

  /** Plays the matches, and returns the ratings above 0 and then the levels from 1 up. */
  public List<Rung> measure(int pairs, int levels, int levelPairs)
      throws IOException, InterruptedException {
    for (int rung = 1; rung < RATINGS; rung++) {
      play(rung, rung - 1, pairs);
    }
    int below = FIRST_LEVELS_RUNG;
    for (int rung = RATINGS; rung < RATINGS + levels; rung++) {
      // A level climbs until it meets a rating that it does not beat, and the next goes on there.
      while (play(rung, below, levelPairs).score() > 0.5 && below < RATINGS - 1) {
        below++;
      }
    }
    Ratings fit = new Ratings(RATINGS + levels, results);
    List<Rung> rungs = new ArrayList<>();
    for (int rung = 1; rung < RATINGS + levels; rung++) {
      Optional<EloEstimate> step =
          rung == RATINGS ? Optional.empty() : Optional.of(fit.over(rung, rung - 1));
      rungs.add(new Rung(name(rung), fit.over(rung, 0), step));
    }
    return rungs;
  }

  private Pentanomial play(int first, int second, int pairs)
      throws IOException, InterruptedException {
    long matchSeed = Hashing.of(seed, results.size());
    SprtTally tally = new SprtTally(null);
    progress.begin("pairs", 0, pairs);
    runner.run(
        new FreshOpenings<Integer>(
            pairs,
            () -> {
              LocalSearcher judge = new LocalSearcher(EvaluatorSpec.bundled());
              return new FreshOpenings.Use<>(
                  number -> Duel.opening(matchSeed, number, judge),
                  opening ->
                      playGame(opening, first, second) + 2 - playGame(opening, second, first));
            },
            halfPoints -> {
              tally.add(tally.pairs().pairs(), halfPoints);
              progress.advance(1, () -> name(first) + " against " + name(second));
              return true;
            }));
    progress.end();
    results.add(new Ratings.Result(first, second, tally.pairs()));
    return tally.pairs();
  }

  private static int playGame(Position opening, int opener, int replier) {
    List<Limits> players = List.of(limits(opener, opening), limits(replier, opening));
    // Each rival keeps to its own entries of the table, so one engine serves both.
    try (Engine engine = Engine.builder().hashMegabytes(1).build()) {
      return GameLoop.halfPoints(
          GameLoop.play(
              opening,
              game ->
                  engine.search(game, players.get(game.length() % 2)).bestTurn().orElseThrow()));
    }
  }

  private static Limits limits(int rung, Position opening) {
    long seed = Hashing.of(opening.key(), rung);
    return Limits.rival(
        rung < RATINGS ? Rival.ofElo(rung * STEP, seed) : Rival.of(rung - RATINGS + 1, seed));
  }

  private static String name(int rung) {
    return rung < RATINGS ? "Elo " + rung * STEP : "Level " + (rung - RATINGS + 1);
  }
}
