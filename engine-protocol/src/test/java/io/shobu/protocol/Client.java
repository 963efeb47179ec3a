package io.shobu.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import com.google.common.util.concurrent.Futures;
import com.google.common.util.concurrent.Uninterruptibles;
import io.shobu.protocol.io.LineReader;
import io.shobu.protocol.io.LineWriter;
import io.shobu.protocol.session.EngineBackend;
import io.shobu.search.Engine;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;

/** The client's end of a session that runs in this JVM. It waits for lines, never for time. */
public final class Client implements AutoCloseable {
  /** A protocol's loop. */
  public interface Session {
    void run(LineReader in, LineWriter out) throws IOException;
  }

  private final BlockingQueue<Optional<byte[]>> writes = new LinkedBlockingQueue<>();
  private final BlockingQueue<String> lines = new LinkedBlockingQueue<>();
  private final FutureTask<Void> session;
  private volatile boolean listening = true;

  public Client(Session protocol) {
    session =
        new FutureTask<>(
            () -> {
              protocol.run(new LineReader(new Input()), new LineWriter(new Output()));
              return null;
            });
    Thread thread = new Thread(session, "session");
    thread.setDaemon(true);
    thread.start();
  }

  /** A small engine that skips its warm-up. */
  public static EngineBackend quickEngine() {
    return EngineBackend.of(Engine.builder().hashMegabytes(1).build());
  }

  /** All that a session says to input that is there from the start, as from a file. */
  public static List<String> pipe(String input, Session protocol) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try {
      protocol.run(
          new LineReader(new ByteArrayInputStream(input.getBytes(UTF_8))), new LineWriter(out));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toString(UTF_8).lines().toList();
  }

  /** Sends lines in one write. */
  public void send(String... commands) {
    write((String.join("\n", commands) + "\n").getBytes(UTF_8));
  }

  public void write(byte[] bytes) {
    writes.add(Optional.of(bytes));
  }

  public String next() {
    try {
      String line = lines.poll(2, MINUTES);
      assertThat(line).as("a line from the engine").isNotNull();
      return line;
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  /** The lines up to and including the first that starts so. */
  public List<String> until(String prefix) {
    List<String> read = new ArrayList<>();
    do {
      read.add(next());
    } while (!Iterables.getLast(read).startsWith(prefix));
    return read;
  }

  /** Sends commands, and returns the first line that starts so. */
  public String ask(String prefix, String... commands) {
    send(commands);
    return Iterables.getLast(until(prefix));
  }

  /** Makes every later write of the session fail, as a closed pipe does. */
  public void stopListening() {
    listening = false;
  }

  /** Waits for the session to end, and returns the lines not yet read. */
  public List<String> awaitEnd() {
    Futures.getUnchecked(session);
    return List.copyOf(lines);
  }

  /** Ends the input, and then does as {@link #awaitEnd}. */
  public List<String> hangUp() {
    writes.add(Optional.empty());
    return awaitEnd();
  }

  @Override
  public void close() {
    send("", "quit");
    hangUp();
  }

  private final class Input extends InputStream {
    private ByteArrayInputStream unread = new ByteArrayInputStream(new byte[0]);

    @Override
    public int read(byte[] buffer, int offset, int length) {
      return refill() ? unread.read(buffer, offset, length) : -1;
    }

    @Override
    public int read() {
      return refill() ? unread.read() : -1;
    }

    private boolean refill() {
      if (unread.available() == 0) {
        Uninterruptibles.takeUninterruptibly(writes)
            .ifPresent(bytes -> unread = new ByteArrayInputStream(bytes));
      }
      return unread.available() > 0;
    }
  }

  private final class Output extends OutputStream {
    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      if (!listening) {
        throw new IOException("Broken pipe");
      }
      String text = new String(bytes, offset, length, UTF_8);
      assertThat(text).as("a write of whole lines").endsWith("\n");
      text.lines().forEach(lines::add);
    }

    @Override
    public void write(int b) {
      throw new AssertionError("a write of less than a line");
    }
  }
}
