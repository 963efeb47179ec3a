package io.shobu.bench.selfplay;

import io.shobu.bench.engine.EvaluatorSpec;
import io.shobu.bench.engine.LocalSearcher;
import io.shobu.bench.engine.Tunable;
import io.shobu.bench.engine.TurnBudget;
import io.shobu.bench.stats.Pentanomial;
import io.shobu.bench.work.Progress;
import io.shobu.bench.work.ThreadRunner;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import java.io.IOException;
import java.util.Map;
import java.util.function.Predicate;

/**
 * A match inside this process between two settings of this engine, in colour-swapped pairs from
 * fresh balanced openings. It starts no program and writes no game, so it can run at a millisecond
 * a turn.
 */
public final class Duel {
  /** One side of a duel. */
  public record Contender(EvaluatorSpec evaluator, Map<Tunable, Integer> changes) {
    LocalSearcher newSearcher() {
      return new LocalSearcher(evaluator, changes);
    }
  }

  private static final int OPENING_NODES = 1500;
  private static final int OPENING_MARGIN = 100;

  private Pentanomial tally = Pentanomial.EMPTY;

  private Duel() {}

  /**
   * How a duel is played.
   *
   * @param pairs the most pairs of games to play
   * @param isSettled whether the pairs so far are enough
   */
  public record Terms(TurnBudget budget, long seed, long pairs, Predicate<Pentanomial> isSettled) {}

  /** Plays a duel, and returns the challenger's tally. */
  public static Pentanomial run(
      Contender challenger, Contender base, Terms terms, int threads, Progress progress)
      throws IOException, InterruptedException {
    Duel duel = new Duel();
    progress.begin("pairs", 0, terms.pairs());
    new ThreadRunner(threads)
        .run(
            new FreshOpenings<>(
                terms.pairs(),
                () ->
                    new Players(
                        challenger.newSearcher(), base.newSearcher(), terms.budget(), terms.seed()),
                halfPoints -> {
                  duel.tally = duel.tally.plus(halfPoints);
                  progress.advance(1, () -> "Elo " + duel.tally.elo());
                  return !terms.isSettled().test(duel.tally);
                }));
    progress.end();
    return duel.tally;
  }

  /** Plays one opening from both sides, and returns the first player's half points, 0 to 4. */
  public static int playPair(
      LocalSearcher first, LocalSearcher second, TurnBudget budget, long seed, long number) {
    Players players = new Players(first, second, budget, seed);
    return players.resultOf(players.opening(number));
  }

  private record Players(LocalSearcher first, LocalSearcher second, TurnBudget budget, long seed)
      implements FreshOpenings.Use<Integer> {
    @Override
    public Position opening(long number) {
      LocalSearcher judge = number % 2 == 0 ? first : second;
      return Openings.balanced(seed, number, judge, OPENING_NODES, OPENING_MARGIN);
    }

    @Override
    public Integer resultOf(Position opening) {
      return play(opening, first, second, budget) + 2 - play(opening, second, first, budget);
    }
  }

  private static int play(
      Position opening, LocalSearcher opener, LocalSearcher replier, TurnBudget budget) {
    opener.newGame();
    replier.newGame();
    Game game = Game.from(opening);
    while (DrawRules.standard().outcome(game).isEmpty()) {
      LocalSearcher mover = game.length() % 2 == 0 ? opener : replier;
      game = game.play(mover.search(game, budget).turn());
    }
    return SelfPlayer.halfPoints(game);
  }
}
