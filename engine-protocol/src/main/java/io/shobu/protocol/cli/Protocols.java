package io.shobu.protocol.cli;

import io.shobu.console.StandardOutput;
import io.shobu.console.Terminal;
import io.shobu.console.Version;
import io.shobu.protocol.detect.ProtocolDetector;
import io.shobu.protocol.io.LineReader;
import io.shobu.protocol.io.LineWriter;
import io.shobu.protocol.session.EngineBackend;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.time.Duration;

/** Puts the engine on stdin and stdout, in the protocol that the client's first line picks. */
final class Protocols {
  private Protocols() {}

  static void serve(Duration moveTime) throws IOException {
    if (Terminal.givesInput()) {
      System.err.println(
          Version.text()
              + " is waiting for UGI commands. Type help to list them, or quit to leave.\n"
              + "To play a game instead, run: shobu play");
    }
    try (EngineBackend engine = EngineBackend.warmingUp()) {
      ProtocolDetector.serve(
          standardInput(), standardOutput(), engine, Version.withBuild(), moveTime);
    }
  }

  static LineReader standardInput() {
    return new LineReader(new FileInputStream(FileDescriptor.in));
  }

  static LineWriter standardOutput() {
    return new LineWriter(StandardOutput.stream());
  }
}
