package io.shobu.protocol.detect;

import io.shobu.protocol.io.InputLine;
import io.shobu.protocol.io.LineReader;
import io.shobu.protocol.io.LineWriter;
import io.shobu.protocol.line.LineSession;
import io.shobu.protocol.session.Backend;
import io.shobu.protocol.session.FixedTimeChooser;
import io.shobu.protocol.ugi.UgiSession;
import io.shobu.protocol.usp.UspSession;
import io.shobu.text.Text;
import java.io.IOException;
import java.time.Duration;
import java.util.List;

/** Speaks the protocol that the client's first line picks. */
public final class ProtocolDetector {
  private ProtocolDetector() {}

  /**
   * Serves a client until it quits or leaves.
   *
   * @param moveTime the time for a turn in the protocols that have no clock
   */
  public static void serve(
      LineReader in, LineWriter out, Backend backend, String name, Duration moveTime)
      throws IOException {
    String word = firstWord(in);
    if (word.equals("hello")) {
      UspSession.run(in, out, new FixedTimeChooser(backend, moveTime));
    } else if (LineSession.isPlayerNumber(word)) {
      LineSession.run(in, out, new FixedTimeChooser(backend, moveTime));
    } else {
      UgiSession.run(in, out, backend, name);
    }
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
