package io.shobu.bench.selfplay;

import io.shobu.bench.match.game.Adjudication;
import io.shobu.bench.match.game.Adjudicator;
import io.shobu.bench.stats.Sprt;
import io.shobu.bench.stats.SprtTally;
import io.shobu.bench.work.ProgressMeter;
import io.shobu.bench.work.Runner;
import io.shobu.internal.search.MoverView;
import io.shobu.internal.search.Variation;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.search.Limits;
import io.shobu.search.Score;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A match inside this process between two settings of this engine, in colour-swapped pairs from
 * fresh balanced openings. It starts no program and writes no game, so it can run at a millisecond
 * a turn.
 */
public record Duel(
    Supplier<LocalSearcher> challenger,
    Supplier<LocalSearcher> base,
    Limits limits,
    long seed,
    boolean endsEarly) {
  /** Both sides have put the same one 600 ahead, for three turns each. */
  private static final Adjudication DECIDED =
      new Adjudication(new Adjudication.Resign(3, 600), null);

  private static final int OPENING_NODES = 1500;
  private static final int OPENING_MARGIN = 100;

  /** A duel whose games are played to the end. */
  public Duel(
      Supplier<LocalSearcher> challenger, Supplier<LocalSearcher> base, Limits limits, long seed) {
    this(challenger, base, limits, seed, false);
  }

  /** Plays this many pairs, or until a test has its verdict, and returns the challenger's tally. */
  public SprtTally run(long pairs, @Nullable Sprt sprt, Runner runner, ProgressMeter progress)
      throws IOException, InterruptedException {
    SprtTally tally = new SprtTally(sprt);
    progress.begin("pairs", 0, pairs);
    runner.run(
        new FreshOpenings<>(
            pairs,
            this::newPair,
            halfPoints -> {
              tally.add(tally.pairs().pairs(), halfPoints);
              progress.advance(1, () -> "Elo " + tally.pairs().elo());
              return !tally.isDecided();
            }));
    progress.end();
    return tally;
  }

  /** Plays the pair of this number, and returns the challenger's half points, 0 to 4. */
  public int playPair(long number) {
    FreshOpenings.Use<Integer> pair = newPair();
    return pair.result().apply(pair.opening().apply(number));
  }

  static Position opening(long seed, long number, LocalSearcher judge) {
    return Openings.balanced(seed, number, judge, OPENING_NODES, OPENING_MARGIN);
  }

  private FreshOpenings.Use<Integer> newPair() {
    LocalSearcher first = challenger.get();
    LocalSearcher second = base.get();
    return new FreshOpenings.Use<>(
        number -> opening(seed, number, number % 2 == 0 && first.isPlain() ? first : second),
        opening -> play(opening, first, second) + 2 - play(opening, second, first));
  }

  private int play(Position opening, LocalSearcher opener, LocalSearcher replier) {
    opener.newGame();
    replier.newGame();
    Adjudicator judge = new Adjudicator(endsEarly ? DECIDED : Adjudication.NONE);
    Game played =
        GameLoop.play(
            opening,
            game -> {
              Side mover = game.position().sideToMove();
              Variation best = (game.length() % 2 == 0 ? opener : replier).search(game, limits);
              judge.add(mover, Optional.of(Score.estimate(best.score())));
              return MoverView.unpack(best.firstTurn(), mover);
            },
            () -> judge.winner().isPresent());
    if (DrawRules.standard().outcome(played).isPresent()) {
      return GameLoop.halfPoints(played);
    }
    return judge.winner().orElseThrow() == opening.sideToMove() ? 2 : 0;
  }
}
