package io.shobu.bench.selfplay;

import io.shobu.bench.stats.Pentanomial;
import io.shobu.internal.search.params.Parameters;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;

/**
 * A match inside this process between two settings of this engine, in colour-swapped pairs from
 * fresh balanced openings. It starts no program and writes no game, so it can run at a millisecond
 * a turn.
 */
public final class Duel {
  /** One side of a duel. */
  public record Contender(Style style, Parameters parameters) {
    Player newPlayer() {
      return new Player(style.newEvaluator(), parameters);
    }
  }

  private static final int OPENING_NODES = 1500;
  private static final int OPENING_MARGIN = 100;

  private final Predicate<Pentanomial> isSettled;
  private final Map<Long, Integer> early = new HashMap<>();
  private Pentanomial tally = Pentanomial.EMPTY;

  private Duel(Predicate<Pentanomial> isSettled) {
    this.isSettled = isSettled;
  }

  /**
   * How a duel is played.
   *
   * @param pairs the most pairs of games to play
   * @param isSettled whether the pairs so far are enough
   */
  public record Terms(Pace pace, long seed, long pairs, Predicate<Pentanomial> isSettled) {}

  /** Plays a duel, and returns the challenger's tally. */
  public static Pentanomial run(
      Contender challenger, Contender base, Terms terms, int threads, Progress progress)
      throws IOException {
    Duel duel = new Duel(terms.isSettled());
    progress.begin("pairs", 0, terms.pairs());
    Crew.run(
        threads,
        terms.pairs(),
        () -> {
          Player first = challenger.newPlayer();
          Player second = base.newPlayer();
          return pair -> {
            Pentanomial sofar =
                duel.record(pair, playPair(first, second, terms.pace(), terms.seed(), pair));
            progress.advance(1, () -> "Elo " + sofar.elo());
            return !terms.isSettled().test(sofar);
          };
        });
    progress.end();
    return duel.tally;
  }

  /** Plays one opening from both sides, and returns the first player's half points, 0 to 4. */
  public static int playPair(Player first, Player second, Pace pace, long seed, long number) {
    Player judge = number % 2 == 0 ? first : second;
    Position opening = Openings.balanced(seed, number, judge, OPENING_NODES, OPENING_MARGIN);
    return play(opening, first, second, pace) + 2 - play(opening, second, first, pace);
  }

  private static int play(Position opening, Player opener, Player replier, Pace pace) {
    opener.newGame();
    replier.newGame();
    Game game = Game.from(opening);
    while (DrawRules.standard().outcome(game).isEmpty()) {
      Player mover = game.length() % 2 == 0 ? opener : replier;
      game = Player.play(game, mover.think(game, pace.newBudget()));
    }
    return SelfPlayer.halfPoints(game);
  }

  /** Pairs count in order of number, so that stopping early does not favour short games. */
  private synchronized Pentanomial record(long pair, int halfPoints) {
    early.put(pair, halfPoints);
    while (!isSettled.test(tally)) {
      Integer next = early.remove(tally.pairs());
      if (next == null) {
        break;
      }
      tally = tally.plus(next);
    }
    return tally;
  }
}
