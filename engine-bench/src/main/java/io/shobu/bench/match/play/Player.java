package io.shobu.bench.match.play;

import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Turn;

/** One protocol's way of getting turns from a running engine. */
interface Player {
  /** An answer that has not been judged yet, with what the engine said of its search. */
  record Answer(String text, long nanos, SearchInfo info) {}

  /** Greets a new process. */
  void handshake() throws Forfeit, InterruptedException;

  void newGame(Position first) throws Forfeit, InterruptedException;

  Answer think(Game game, Clock own, Clock opponents) throws Forfeit, InterruptedException;

  /** Reads an answer in this protocol's notation, or throws an IllegalArgumentException. */
  default Turn readTurn(String text, Position position) {
    return Turn.parse(text);
  }
}
