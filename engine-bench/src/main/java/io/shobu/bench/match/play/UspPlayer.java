package io.shobu.bench.match.play;

import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Turn;
import java.util.List;

/** The client's side of USP 1.0, where each request gets exactly one line. */
final class UspPlayer implements Player {
  private static final String BEST_MOVE = "bestmove ";

  private final EngineProcess process;
  private final long startMillis;
  private int turnsSent;

  UspPlayer(EngineProcess process, long startMillis) {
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
      ask("play " + turns.get(turnsSent), "ok play", own.patienceMillis());
      nanos += process.elapsedNanos();
    }
    String turn = ask("go", BEST_MOVE, own.patienceMillis());
    return new Answer(turn, nanos + process.elapsedNanos(), SearchInfo.NONE);
  }

  /** Returns what follows the expected start of the answer. */
  private String ask(String request, String expected, long patienceMillis)
      throws Forfeit, InterruptedException {
    process.request(request, patienceMillis);
    String answer = process.read();
    if (!answer.startsWith(expected)) {
      throw new Forfeit(
          Ending.PROTOCOL_ERROR, "answered " + Forfeit.quote(answer) + " to '" + request + "'");
    }
    return answer.substring(expected.length());
  }
}
