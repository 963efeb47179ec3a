package io.shobu.bench.match.play;

import io.shobu.protocol.line.LineNotation;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Turn;

/** The client's side of the line dialect: two lines in, one out, and nothing else. */
final class LinePlayer implements Player {
  private final EngineProcess process;

  LinePlayer(EngineProcess process) {
    this.process = process;
  }

  @Override
  public void handshake() {}

  @Override
  public void newGame(Position first) {}

  @Override
  public Answer think(Game game, Clock own, Clock opponents) throws Forfeit, InterruptedException {
    Position position = game.position();
    process.request(
        LineNotation.player(position.sideToMove()) + "\n" + LineNotation.format(position),
        own.patienceMillis());
    String turn = process.read();
    return new Answer(turn, process.elapsedNanos(), SearchInfo.NONE);
  }

  @Override
  public Turn readTurn(String text, Position position) {
    return LineNotation.parseTurn(text, position.sideToMove());
  }
}
