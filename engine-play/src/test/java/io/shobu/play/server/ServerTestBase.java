package io.shobu.play.server;

import io.shobu.play.game.FirstTurnOpponent;
import io.shobu.play.game.Fixtures;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives a test its own data folder and server, whose rival is the {@link FirstTurnOpponent}. */
abstract class ServerTestBase {
  @TempDir Path data;
  PlayServer server;
  Client client;

  static PlayServer start(Path data, int port) throws IOException {
    return PlayServer.start(port, data, notice -> {}, FirstTurnOpponent::new);
  }

  void serve() throws IOException {
    server = start(data, client == null ? 0 : client.address().getPort());
    client = new Client(server.address());
  }

  void serveStreak(int streak, int best, String position) throws IOException {
    Fixtures.streak(data, streak, best, position);
    serve();
  }

  @AfterEach
  void stop() throws IOException {
    if (server != null) {
      server.close();
      server = null;
    }
  }
}
