package io.shobu.bench.match.game;

import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.rules.Turn;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A finished game.
 *
 * @param winner null for a draw
 * @param detail a sentence on how it ended
 * @param forfeitMicros the time of the turn with which the loser forfeited, or 0
 * @param stderr what each side wrote there, if anything; a saved game does not hold it
 */
public record PlayedGame(
    Pairing pairing,
    List<PlayedTurn> turns,
    @Nullable Side winner,
    Termination termination,
    String detail,
    long forfeitMicros,
    Map<Side, String> stderr)
    implements WorkerEvent {

  /** Copies the collections. */
  public PlayedGame {
    turns = List.copyOf(turns);
    stderr = Map.copyOf(stderr);
  }

  /** A game without its engines' stderr. */
  public PlayedGame(
      Pairing pairing,
      List<PlayedTurn> turns,
      @Nullable Side winner,
      Termination termination,
      String detail,
      long forfeitMicros) {
    this(pairing, turns, winner, termination, detail, forfeitMicros, Map.of());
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

  /** {@return whether this side lost by misbehaving} */
  public boolean isForfeitBy(Side side) {
    return termination.isForfeit() && winner != side;
  }

  /** {@return this with what a side wrote to stderr} If it forfeited, the detail names the file. */
  PlayedGame withStderr(Side side, String text, String file) {
    if (text.isEmpty()) {
      return this;
    }
    Map<Side, String> more = new HashMap<>(stderr);
    more.put(side, text);
    String pointer = isForfeitBy(side) ? "; see " + file : "";
    return new PlayedGame(
        pairing, turns, winner, termination, detail + pointer, forfeitMicros, more);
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
