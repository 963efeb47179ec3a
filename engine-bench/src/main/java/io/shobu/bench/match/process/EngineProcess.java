package io.shobu.bench.match.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import com.google.common.base.Utf8;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import io.shobu.protocol.io.InputLine;
import io.shobu.protocol.io.LineReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;

/**
 * Requests to a running engine and its answers. Nothing that the engine does can block the caller
 * past a deadline or fill the heap: it gets a {@link Forfeit} instead. One thread holds the
 * conversation, and any may {@link #kill} it.
 */
public final class EngineProcess {
  private static final int MAX_LINES_PER_REQUEST = 100_000;
  private static final int MAX_MEBIBYTES_PER_REQUEST = 16;
  private static final int MAX_LINE_BYTES = 64 << 10;
  private static final int MAX_WAITING_LINES = 256;

  /** No line that was read holds a line feed. */
  private static final String END = "\n";

  private static final long MILLIS_TO_EXIT = 2000;

  private final ProcessTree tree;
  private final BlockingQueue<InputLine> output = new ArrayBlockingQueue<>(MAX_WAITING_LINES);
  private final Thread reader;
  private final StderrTail stderr;

  /** A write blocks when the engine has stopped reading, so it has a thread of its own. */
  private final ExecutorService writer;

  private long sentAt;
  private long answeredAt;
  private long timeoutMillis;
  private int linesRead;
  private long charactersRead;

  public EngineProcess(List<String> command, String name) throws IOException {
    tree = ProcessTree.start(command);
    // An orphan would hold the pipes open, and so hide the crash until the deadline.
    Future<?> unused = tree.root().onExit().thenRun(tree::kill);
    reader = new Thread(this::readOutput, name + " stdout");
    reader.setDaemon(true);
    reader.start();
    stderr = new StderrTail(tree.root().getErrorStream(), name);
    writer =
        new ThreadPoolExecutor(
            1,
            1,
            0,
            MILLISECONDS,
            new LinkedBlockingQueue<>(),
            new ThreadFactoryBuilder().setDaemon(true).setNameFormat("engine stdin").build(),
            new ThreadPoolExecutor.DiscardPolicy());
  }

  /** Sends one or more lines, and starts the time in which they must be answered. */
  public void request(String lines, long timeoutMillis) {
    this.timeoutMillis = timeoutMillis;
    linesRead = 0;
    charactersRead = 0;
    byte[] bytes = (lines + "\n").getBytes(UTF_8);
    sentAt = System.nanoTime();
    writer.execute(() -> write(bytes));
  }

  /** The next line that is not blank. */
  public String read() throws Forfeit, InterruptedException {
    long deadline = sentAt + MILLISECONDS.toNanos(timeoutMillis);
    while (true) {
      InputLine line = output.poll(deadline - System.nanoTime(), NANOSECONDS);
      if (line == null || line.readAt() - deadline > 0) {
        throw tree.root().isAlive()
            ? new Forfeit(Termination.HANG, "gave no answer in " + timeoutMillis + " ms")
            : crash();
      }
      if (line.text().equals(END)) {
        throw crash();
      }
      checkVolume(line);
      if (!line.text().isBlank()) {
        answeredAt = line.readAt();
        return line.text().strip();
      }
    }
  }

  /** The time from the last request to the last line read. */
  public long elapsedNanos() {
    return Math.max(0, answeredAt - sentAt);
  }

  /** Gives the engine a moment to leave by itself after this command, then kills it. */
  public void quit(String command) {
    request(command, 0);
    try {
      tree.root().waitFor(MILLIS_TO_EXIT, MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    kill();
  }

  public void kill() {
    tree.kill();
    reader.interrupt();
    // This wakes a thread that waits for a line.
    do {
      output.clear();
    } while (!output.offer(endOfOutput()));
    writer.shutdownNow();
  }

  /**
   * Each line is stamped as it arrives, so the engine does not pay for our being slow to take it.
   */
  private void readOutput() {
    try {
      try (InputStream stream = tree.root().getInputStream()) {
        LineReader lines = new LineReader(stream);
        for (InputLine line = lines.next(); line != null; line = lines.next()) {
          output.put(line);
          if (isTooLong(line)) {
            break;
          }
        }
      } catch (IOException e) {
        // A broken pipe is an end like any other.
      }
      output.put(endOfOutput());
    } catch (InterruptedException killed) {
      // Nobody is listening any more.
    }
  }

  private static InputLine endOfOutput() {
    return new InputLine(END, false, System.nanoTime());
  }

  private static boolean isTooLong(InputLine line) {
    return Utf8.encodedLength(line.text()) > MAX_LINE_BYTES;
  }

  private void write(byte[] bytes) {
    try {
      OutputStream stdin = tree.root().getOutputStream();
      stdin.write(bytes);
      stdin.flush();
    } catch (IOException e) {
      // The engine has gone or is deaf, which the wait for its answer will show.
    }
  }

  private void checkVolume(InputLine line) throws Forfeit {
    if (isTooLong(line)) {
      throw flood(MAX_LINE_BYTES + " bytes on one line");
    }
    if (++linesRead > MAX_LINES_PER_REQUEST) {
      throw flood(MAX_LINES_PER_REQUEST + " lines for one request");
    }
    charactersRead += line.text().length();
    if (charactersRead > MAX_MEBIBYTES_PER_REQUEST << 20) {
      throw flood(MAX_MEBIBYTES_PER_REQUEST + " MiB for one request");
    }
  }

  private static Forfeit flood(String limit) {
    return new Forfeit(Termination.FLOOD, "wrote more than " + limit);
  }

  private Forfeit crash() throws InterruptedException {
    Process root = tree.root();
    String what =
        root.waitFor(MILLIS_TO_EXIT, MILLISECONDS)
            ? "exited with status " + root.exitValue()
            : "closed its output";
    tree.kill();
    String said = stderr.lastLines();
    return new Forfeit(Termination.CRASH, said.isEmpty() ? what : what + ", saying '" + said + "'");
  }
}
