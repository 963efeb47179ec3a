package io.shobu.protocol.ugi;

import static org.assertj.core.api.Assertions.assertThat;

import io.shobu.protocol.Client;
import io.shobu.protocol.session.EngineBackend;
import io.shobu.rules.Position;
import io.shobu.rules.Turn;
import java.util.List;
import org.junit.jupiter.api.AfterEach;

/** A UGI session with a real engine, for each test. */
abstract class UgiFixture {
  static final String ERROR = "info string error: ";

  private final EngineBackend engine = Client.quickEngine();
  final Client client = new Client((in, out) -> UgiSession.run(in, out, engine, "Test"));

  @AfterEach
  void close() {
    client.close();
    engine.close();
  }

  /** What the session says to these commands before it answers an {@code isready} after them. */
  List<String> repliesTo(String... commands) {
    client.send(commands);
    client.send("isready");
    List<String> lines = client.until("readyok");
    return lines.subList(0, lines.size() - 1);
  }

  /** The lines of a search, with {@code bestmove} last. */
  List<String> search(String... commands) {
    client.send(commands);
    return client.until("bestmove");
  }

  String sfen() {
    return client.ask("SFEN: ", "d").substring("SFEN: ".length());
  }

  static List<String> bestmoves(List<String> lines) {
    return lines.stream().filter(line -> line.startsWith("bestmove")).toList();
  }

  static void assertLegal(String bestmove, String sfen) {
    assertThat(bestmove).matches("bestmove \\S+");
    assertThat(Position.parse(sfen).legalTurns())
        .contains(Turn.parse(bestmove.substring("bestmove ".length())));
  }
}
