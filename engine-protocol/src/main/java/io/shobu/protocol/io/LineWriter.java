package io.shobu.protocol.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Sends whole lines, at once, from any thread. */
public final class LineWriter {
  private static final Logger LOG = LoggerFactory.getLogger(LineWriter.class);

  private final OutputStream out;
  private volatile boolean broken;

  /** Writes to a stream that reports its failures, which {@code System.out} does not. */
  public LineWriter(OutputStream out) {
    this.out = out;
  }

  /** Sends the text and a line feed in one write; nothing once the client has gone. */
  public synchronized void send(String text) {
    if (broken) {
      return;
    }
    LOG.debug("> {}", text);
    try {
      out.write(text.concat("\n").getBytes(UTF_8));
      out.flush();
    } catch (IOException e) {
      LOG.info("The client has stopped reading: {}", e.getMessage());
      broken = true;
    }
  }

  /** Whether the client has stopped reading, so that the session should end. */
  public boolean isBroken() {
    return broken;
  }
}
