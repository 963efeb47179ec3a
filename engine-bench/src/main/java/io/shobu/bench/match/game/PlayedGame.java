package io.shobu.bench.match.game;

import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.rules.Turn;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A finished game.
 *
 * @param winner null for a draw
 * @param detail a sentence on how it ended
 * @param forfeitMicros the time of the turn with which the loser forfeited, or 0
 */
public record PlayedGame(
    Pairing pairing,
    List<PlayedTurn> turns,
    @Nullable Side winner,
    Termination termination,
    String detail,
    long forfeitMicros)
    implements WorkerEvent {

  /** Copies the list. */
  public PlayedGame {
    turns = List.copyOf(turns);
  }

  /** A game with no forfeited turn. */
  public PlayedGame(
      Pairing pairing,
      List<PlayedTurn> turns,
      @Nullable Side winner,
      Termination termination,
      String detail) {
    this(pairing, turns, winner, termination, detail, 0);
  }

  /** {@return 2 if this side won, 1 for a draw and 0 if it lost} */
  public int halfPoints(Side side) {
    if (winner == null) {
      return 1;
    }
    return winner == side ? 2 : 0;
  }

  /** {@return the turns played out from the opening} */
  public Game replay() {
    Game game = Game.from(Position.parse(pairing.opening()));
    for (PlayedTurn played : turns) {
      game = game.play(Turn.parse(played.turn()));
    }
    return game;
  }
}
