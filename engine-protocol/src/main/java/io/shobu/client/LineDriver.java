package io.shobu.client;

import io.shobu.protocol.line.LineNotation;
import io.shobu.rules.Side;

/** The client's side of the line dialect: two lines in, one out, and nothing else. */
final class LineDriver implements ProtocolDriver {
  private final EngineProcess process;

  LineDriver(EngineProcess process) {
    this.process = process;
  }

  @Override
  public Pending go(SearchRequest request) {
    Side mover = request.position().sideToMove();
    process.request(
        LineNotation.player(mover) + "\n" + LineNotation.format(request.position()),
        request.timeout());
    return () -> {
      String answer = process.read();
      return request.turnAlone(
          answer, text -> LineNotation.parseTurn(text, mover), process.elapsed());
    };
  }
}
