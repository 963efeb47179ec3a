package io.shobu.client;

import io.shobu.rules.Game;
import io.shobu.rules.Turn;
import io.shobu.text.Text;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The client's side of USP 1.0, where each request gets exactly one line. */
final class UspDriver implements ProtocolDriver {
  private final EngineProcess process;
  private final Duration startTimeout;

  /** The game as the engine has it; null until it has been sent a position. */
  private @Nullable Game sent;

  UspDriver(EngineProcess process, Duration startTimeout) {
    this.process = process;
    this.startTimeout = startTimeout;
  }

  @Override
  public void handshake() throws EngineException, InterruptedException {
    ask("hello 1", "ok usp 1", startTimeout);
    ask("ready", "ok ready", startTimeout);
  }

  @Override
  public void newGame() throws EngineException, InterruptedException {
    ask("new", "ok new", startTimeout);
    sent = null;
  }

  @Override
  public Pending go(SearchRequest request) {
    return () -> search(request);
  }

  private EngineAnalysis search(SearchRequest request)
      throws EngineException, InterruptedException {
    Game game = request.game();
    int known = 0;
    if (sent != null && continues(game, sent)) {
      known = sent.length();
    } else {
      ask("position " + game.firstPosition(), "ok position", startTimeout);
    }
    // An engine could think while it takes in a turn, so that time counts too.
    Duration time = Duration.ZERO;
    for (Turn turn : game.turns().subList(known, game.length())) {
      ask("play " + turn, "ok play", request.timeout());
      time = time.plus(process.elapsed());
    }
    sent = game;
    String answer = ask("go", "bestmove ", request.timeout());
    return request.turnAlone(answer, Turn::parse, time.plus(process.elapsed()));
  }

  private static boolean continues(Game game, Game earlier) {
    return game.firstPosition().equals(earlier.firstPosition())
        && game.length() >= earlier.length()
        && game.turns().subList(0, earlier.length()).equals(earlier.turns());
  }

  /** Returns what follows the expected start of the answer. */
  private String ask(String request, String expected, Duration timeout)
      throws EngineException, InterruptedException {
    process.request(request, timeout);
    String answer = process.read();
    if (!answer.startsWith(expected)) {
      throw process.failure(
          EngineException.Reason.PROTOCOL_ERROR,
          "answered " + Text.quote(answer) + " to '" + request + "'");
    }
    return answer.substring(expected.length());
  }
}
