package io.shobu.play.server;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives a test its own data folder and server, whose rival is the {@link PlainPlayer}. */
abstract class Served {
  @TempDir Path data;
  PlayServer server;
  Client client;

  void serve() throws IOException {
    server = Stored.serve(data, client == null ? 0 : client.address().getPort());
    client = new Client(server.address());
  }

  void serveStreak(int streak, int best, String position) throws IOException {
    Stored.streak(data, streak, best, position);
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
