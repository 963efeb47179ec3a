package io.shobu.protocol.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads lines in bounded memory, whatever the bytes are. */
public final class LineReader {
  /** The longest line that is read whole, not counting its LF or CRLF. */
  public static final int MAX_BYTES = 1 << 20;

  private static final Logger LOG = LoggerFactory.getLogger(LineReader.class);

  private final InputStream in;
  private final Consumer<String> log;
  private final byte[] buffer = new byte[8192];
  private int start;
  private int end;
  private boolean exhausted;
  private boolean insideLine;
  private @Nullable InputLine peeked;

  /** Reads from a stream, which needs no buffer of its own. */
  public LineReader(InputStream in) {
    this(in, line -> LOG.debug("< {}", line));
  }

  /** The same, with each line given to this in place of the log. */
  public LineReader(InputStream in, Consumer<String> log) {
    this.in = in;
    this.log = log;
  }

  /** What {@link #next} will return. */
  public @Nullable InputLine peek() throws IOException {
    peeked = next();
    return peeked;
  }

  /**
   * The next line, or null at the end of input. A line that is too long comes back as soon as that
   * is known, since it may never end.
   */
  public @Nullable InputLine next() throws IOException {
    InputLine line = peeked;
    peeked = null;
    return line != null ? line : read();
  }

  /** Skips what is left of the last line, and tells whether it ended in a line feed. */
  public boolean finishLine() throws IOException {
    while (insideLine && fill()) {
      advance();
    }
    return !insideLine;
  }

  private @Nullable InputLine read() throws IOException {
    if (!finishLine() || !fill()) {
      return null;
    }
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    insideLine = true;
    // One byte past the limit may yet prove to be the CR of a CRLF.
    while (insideLine && line.size() <= MAX_BYTES + 1 && fill()) {
      int from = start;
      line.write(buffer, from, advance());
    }
    long readAt = System.nanoTime();
    byte[] bytes = line.toByteArray();
    boolean endsInCr = bytes.length > 0 && bytes[bytes.length - 1] == '\r';
    int length = bytes.length - (endsInCr ? 1 : 0);
    String text = new String(bytes, 0, length, UTF_8);
    log.accept(length > MAX_BYTES ? "(a line that is too long)" : text);
    return new InputLine(text, length > MAX_BYTES, readAt);
  }

  /** Moves past the next line feed or all buffered bytes, and returns how many came before it. */
  private int advance() {
    int from = start;
    while (start < end) {
      if (buffer[start++] == '\n') {
        insideLine = false;
        return start - 1 - from;
      }
    }
    return end - from;
  }

  /** Whether a byte is buffered, after waiting for one if need be. */
  private boolean fill() throws IOException {
    if (start == end && !exhausted) {
      int count = in.read(buffer);
      start = 0;
      end = Math.max(count, 0);
      // A terminal would go on giving input after Ctrl-D.
      exhausted = count < 0;
    }
    return start < end;
  }
}
