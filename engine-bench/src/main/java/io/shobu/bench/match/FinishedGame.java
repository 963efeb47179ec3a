package io.shobu.bench.match;

import io.shobu.bench.match.game.PlayedGame;
import io.shobu.bench.match.store.MatchFolder;
import io.shobu.json.NotABean;
import io.shobu.record.SavedGame;
import io.shobu.rules.Side;
import java.util.Optional;

/** One game of a tournament. Immutable. */
@NotABean
public final class FinishedGame {
  private final PlayedGame game;
  private final MatchFolder folder;

  FinishedGame(PlayedGame game, MatchFolder folder) {
    this.game = game;
    this.folder = folder;
  }

  /** {@return its number in the schedule and in its file's name, from 1} */
  public int number() {
    return game.pairing().number();
  }

  /** {@return the name of whoever played this side} */
  public String player(Side side) {
    return folder.config().name(game.pairing().engine(side));
  }

  /** {@return the side that won, or empty for a draw} */
  public Optional<Side> winner() {
    return Optional.ofNullable(game.winner());
  }

  /** {@return how the loser misbehaved, if it did} */
  public Optional<Forfeit> forfeit() {
    return game.termination().forfeit();
  }

  /** {@return the turns, players and result, as the game's file has them} */
  public SavedGame savedGame() {
    return folder.asSaved(game);
  }

  /** {@return a line for people, such as "game 3, crash: Black wins: b exited with status 1"} */
  @Override
  public String toString() {
    return "game " + number() + ", " + game.termination().words() + ": " + game.detail();
  }
}
