package io.shobu.bench.match.store;

import io.shobu.bench.match.config.MatchConfig;
import io.shobu.bench.match.config.OpeningSuite.Opening;
import io.shobu.bench.match.game.PlayedGame;
import io.shobu.bench.match.results.SummaryText;
import io.shobu.record.SavedGame;
import io.shobu.rules.Game;
import io.shobu.rules.Side;
import io.shobu.rules.Turn;
import java.util.Optional;

/** A game as the report and {@code games.pgn} show it to the public. */
public final class PublishedGame {
  private PublishedGame() {}

  /**
   * How it ended. A forfeit's own words may quote paths and tracebacks, so they need asking for.
   */
  public static String detail(PlayedGame game, MatchConfig config) {
    Side winner = game.winner();
    if (winner == null || !game.termination().isForfeit() || config.run().showsDetails()) {
      return game.detail();
    }
    String loser = config.name(game.pairing().engine(winner.opponent()));
    return winner + " wins: " + loser + " forfeits (" + game.termination().words() + ")";
  }

  /** The game with its opening's name, and from before its opening's turns. */
  static SavedGame saved(PlayedGame game, int round, MatchConfig config) {
    Optional<Opening> opening = config.openings().named(game.pairing().opening());
    Game whole = game.replay();
    if (opening.isPresent()) {
      Game played = whole;
      whole = opening.get().game();
      for (Turn turn : played.turns()) {
        whole = whole.play(turn);
      }
    }
    SavedGame.Builder saved =
        GameNotes.headers(game, whole, config)
            .event(SummaryText.title(config), Integer.toString(round + 1))
            .comment(detail(game, config));
    opening
        .map(Opening::name)
        .filter(name -> !name.isEmpty())
        .ifPresent(name -> saved.tag("Opening", name));
    opening
        .map(each -> each.game().length())
        .filter(turns -> turns > 0)
        .ifPresent(turns -> saved.addComment(turns - 1, "The end of the opening"));
    return saved.build();
  }
}
