package io.shobu.bench.match.game;

import io.shobu.bench.match.process.EngineProcess;
import io.shobu.bench.match.process.Forfeit;
import io.shobu.protocol.line.LineNotation;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Turn;

/** The client's side of the line dialect: two lines in, one out, and nothing else. */
final class LineDriver implements ProtocolDriver {
  private final EngineProcess process;

  LineDriver(EngineProcess process) {
    this.process = process;
  }

  @Override
  public Answer think(Game game, Clock own, Clock opponents) throws Forfeit, InterruptedException {
    Position position = game.position();
    process.request(
        LineNotation.player(position.sideToMove()) + "\n" + LineNotation.format(position),
        own.timeoutMillis());
    String turn = process.read();
    return new Answer(turn, process.elapsedNanos(), SearchInfo.NONE);
  }

  @Override
  public Turn readTurn(String text, Position position) {
    return LineNotation.parseTurn(text, position.sideToMove());
  }
}
