package io.shobu.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.shobu.text.Text;
import java.io.IOException;
import java.io.InputStream;

/**
 * Drains an engine's stderr, so that it never blocks there, and keeps the end to explain a crash.
 */
final class StderrTail {
  private static final int KEPT_CHARACTERS = 280;
  private static final long MILLIS_TO_DRAIN = 2000;

  private final Thread reader;
  private volatile String tail = "";

  StderrTail(InputStream stream) {
    reader = EngineProcess.daemon("stderr", () -> drain(stream));
    reader.start();
  }

  /** The last output of a process that has ended, on one line. */
  String lastLines() throws InterruptedException {
    reader.join(MILLIS_TO_DRAIN);
    return Text.printable(String.join(" ", Text.words(tail)), KEPT_CHARACTERS);
  }

  private void drain(InputStream stream) {
    byte[] chunk = new byte[8192];
    String kept = "";
    try (stream) {
      for (int count = stream.read(chunk); count >= 0; count = stream.read(chunk)) {
        kept += new String(chunk, 0, count, UTF_8);
        kept = kept.substring(Math.max(0, kept.length() - KEPT_CHARACTERS));
        tail = kept;
      }
    } catch (IOException e) {
      // A broken pipe is an end like any other.
    }
  }
}
