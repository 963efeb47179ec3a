package io.shobu.bench.match.game;

import io.shobu.bench.match.process.EngineProcess;
import io.shobu.bench.match.process.Forfeit;
import io.shobu.bench.match.process.Termination;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Turn;
import io.shobu.text.Text;
import java.util.List;

/** The client's side of USP 1.0, where each request gets exactly one line. */
final class UspDriver implements ProtocolDriver {
  private static final String BEST_MOVE = "bestmove ";

  private final EngineProcess process;
  private final long startMillis;
  private int turnsSent;

  UspDriver(EngineProcess process, long startMillis) {
    this.process = process;
    this.startMillis = startMillis;
  }

  @Override
  public void handshake() throws Forfeit, InterruptedException {
    ask("hello 1", "ok usp 1", startMillis);
    ask("ready", "ok ready", startMillis);
  }

  @Override
  public void newGame(Position first) throws Forfeit, InterruptedException {
    ask("new", "ok new", startMillis);
    ask("position " + first, "ok position", startMillis);
    turnsSent = 0;
  }

  @Override
  public Answer think(Game game, Clock own, Clock opponents) throws Forfeit, InterruptedException {
    long nanos = 0;
    List<Turn> turns = game.turns();
    for (; turnsSent < turns.size(); turnsSent++) {
      ask("play " + turns.get(turnsSent), "ok play", own.timeoutMillis());
      nanos += process.elapsedNanos();
    }
    String turn = ask("go", BEST_MOVE, own.timeoutMillis());
    return new Answer(turn, nanos + process.elapsedNanos(), SearchInfo.NONE);
  }

  /** Returns what follows the expected start of the answer. */
  private String ask(String request, String expected, long timeoutMillis)
      throws Forfeit, InterruptedException {
    process.request(request, timeoutMillis);
    String answer = process.read();
    if (!answer.startsWith(expected)) {
      throw new Forfeit(
          Termination.PROTOCOL_ERROR, "answered " + Text.quote(answer) + " to '" + request + "'");
    }
    return answer.substring(expected.length());
  }
}
