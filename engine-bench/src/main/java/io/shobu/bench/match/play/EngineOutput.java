package io.shobu.bench.match.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** An engine's stdout, read by a thread of its own into lines, in bounded memory. */
final class EngineOutput {
  static final int MAX_LINE_BYTES = 64 << 10;
  private static final int MAX_WAITING_LINES = 256;

  /** What the reader met. */
  enum Kind {
    TEXT,
    TOO_LONG,
    END
  }

  /** A line and when it arrived, so that the engine does not pay for our being slow to take it. */
  record Line(Kind kind, String text, long nanoTime) {}

  private final BlockingQueue<Line> lines = new ArrayBlockingQueue<>(MAX_WAITING_LINES);
  private final Thread reader;

  EngineOutput(InputStream stream, String name) {
    reader = new Thread(() -> pump(stream), name + " stdout");
    reader.setDaemon(true);
    reader.start();
  }

  /** The next line, or null if none comes in this time. */
  @Nullable Line next(long nanos) throws InterruptedException {
    return lines.poll(nanos, TimeUnit.NANOSECONDS);
  }

  /** Stops reading, and wakes a thread that waits for a line. */
  void close() {
    reader.interrupt();
    do {
      lines.clear();
    } while (!lines.offer(mark(Kind.END)));
  }

  private void pump(InputStream stream) {
    try {
      lines.put(mark(readLines(stream)));
    } catch (InterruptedException closed) {
      // Nobody is listening any more.
    }
  }

  private Kind readLines(InputStream stream) throws InterruptedException {
    byte[] chunk = new byte[8192];
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    try (stream) {
      for (int count = stream.read(chunk); count >= 0; count = stream.read(chunk)) {
        long now = System.nanoTime();
        int start = 0;
        for (int i = 0; i < count; i++) {
          if (chunk[i] == '\n') {
            line.write(chunk, start, i - start);
            lines.put(new Line(Kind.TEXT, line.toString(UTF_8).strip(), now));
            line.reset();
            start = i + 1;
          }
        }
        line.write(chunk, start, count - start);
        if (line.size() > MAX_LINE_BYTES) {
          return Kind.TOO_LONG;
        }
      }
    } catch (IOException e) {
      // A broken pipe is an end like any other.
    }
    return Kind.END;
  }

  private static Line mark(Kind kind) {
    return new Line(kind, "", System.nanoTime());
  }
}
