package io.shobu.client;

import com.google.common.util.concurrent.Uninterruptibles;
import io.shobu.protocol.io.InputLine;
import io.shobu.protocol.io.LineReader;
import io.shobu.text.Text;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.function.Consumer;

/**
 * Drains an engine's stderr, so that it never blocks there, and keeps the end to explain a crash.
 */
final class StderrTail {
  private static final int KEPT_CHARACTERS = 280;
  private static final Duration TIME_TO_DRAIN = Duration.ofSeconds(2);

  private final Thread reader;
  private volatile String tail = "";

  StderrTail(InputStream stream, Consumer<String> lines) {
    reader = EngineProcess.daemon("stderr", () -> drain(stream, lines));
    reader.start();
  }

  /** Waits a little for the rest of the output of a process that has ended. */
  void awaitEnd() {
    Uninterruptibles.joinUninterruptibly(reader, TIME_TO_DRAIN);
  }

  /** The last output of a process that has ended, on one line. */
  String lastLines() {
    awaitEnd();
    return Text.printable(String.join(" ", Text.words(tail)), KEPT_CHARACTERS);
  }

  private void drain(InputStream stream, Consumer<String> lines) {
    String kept = "";
    try (stream) {
      LineReader in = new LineReader(stream, lines);
      for (InputLine line = in.next(); line != null; line = in.next()) {
        kept += "\n" + line.text();
        kept = kept.substring(Math.max(0, kept.length() - KEPT_CHARACTERS));
        tail = kept;
      }
    } catch (IOException e) {
      // A broken pipe is an end like any other.
    }
  }
}
