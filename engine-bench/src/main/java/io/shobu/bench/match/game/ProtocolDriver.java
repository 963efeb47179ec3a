package io.shobu.bench.match.game;

import io.shobu.bench.match.process.Forfeit;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Turn;

/** One protocol's way of getting turns from a running engine. */
interface ProtocolDriver {
  /** An answer that has not been judged yet, with what the engine said of its search. */
  record Answer(String text, long nanos, SearchInfo info) {}

  /** Greets a new process. */
  default void handshake() throws Forfeit, InterruptedException {}

  default void newGame(Position first) throws Forfeit, InterruptedException {}

  Answer think(Game game, Clock own, Clock opponents) throws Forfeit, InterruptedException;

  /** Reads an answer in this protocol's notation, or throws an IllegalArgumentException. */
  default Turn readTurn(String text, Position position) {
    return Turn.parse(text);
  }
}
