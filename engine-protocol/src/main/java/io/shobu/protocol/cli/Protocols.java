package io.shobu.protocol.cli;

import io.shobu.protocol.console.StandardOutput;
import io.shobu.protocol.console.Terminal;
import io.shobu.protocol.console.Version;
import io.shobu.protocol.io.InputLine;
import io.shobu.protocol.io.LineReader;
import io.shobu.protocol.io.LineWriter;
import io.shobu.protocol.line.LineSession;
import io.shobu.protocol.session.FixedTimeChooser;
import io.shobu.protocol.session.WarmingEngine;
import io.shobu.protocol.ugi.UgiSession;
import io.shobu.protocol.usp.UspSession;
import io.shobu.search.Engine;
import io.shobu.text.Text;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.List;

/** Puts the engine on stdin and stdout, in the protocol that the client's first line picks. */
final class Protocols {
  /** The time for a turn in the protocols that have no clock. */
  static final int DEFAULT_MOVE_TIME_MILLIS = 1000;

  private Protocols() {}

  static void serve(Duration moveTime) throws IOException {
    if (Terminal.givesInput()) {
      System.err.println(
          Version.text()
              + " is waiting for UGI commands. Type help to list them, or quit to leave.\n"
              + "To play a game instead, run: shobu play");
    }
    try (WarmingEngine engine = startEngine()) {
      serve(standardInput(), standardOutput(), engine, moveTime);
    }
  }

  static void serve(LineReader in, LineWriter out, WarmingEngine engine, Duration moveTime)
      throws IOException {
    String word = firstWord(in);
    if (word.equals("hello")) {
      UspSession.run(in, out, new FixedTimeChooser(engine, moveTime));
    } else if (LineSession.isPlayerNumber(word)) {
      LineSession.run(in, out, new FixedTimeChooser(engine, moveTime));
    } else {
      UgiSession.run(in, out, engine, Version.text());
    }
  }

  static WarmingEngine startEngine() {
    return WarmingEngine.start(() -> Engine.builder().build(), Engine::warmUp);
  }

  static LineReader standardInput() {
    return new LineReader(new FileInputStream(FileDescriptor.in));
  }

  static LineWriter standardOutput() {
    return new LineWriter(StandardOutput.stream());
  }

  /** Skips blank lines, and leaves the first other line to be read again. */
  private static String firstWord(LineReader in) throws IOException {
    for (InputLine line = in.peek(); line != null && !line.tooLong(); line = in.peek()) {
      List<String> words = Text.words(line.text());
      if (!words.isEmpty()) {
        return words.get(0);
      }
      var unused = in.next();
    }
    return "";
  }
}
