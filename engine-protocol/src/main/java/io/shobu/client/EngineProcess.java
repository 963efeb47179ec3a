package io.shobu.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import com.google.common.base.Utf8;
import io.shobu.client.Transcript.Pipe;
import io.shobu.protocol.io.InputLine;
import io.shobu.protocol.io.LineReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Requests to a running engine and its answers. Nothing that the engine does can block the caller
 * past a deadline or fill the heap: it gets an {@link EngineException} instead. One thread reads,
 * and any may send or {@link #kill}.
 */
final class EngineProcess {
  /** For a search that runs until it is told to end. It may also write without limit. */
  static final Duration NO_TIMEOUT = Duration.ofDays(36_500);

  private static final Logger LOG = LoggerFactory.getLogger(EngineProcess.class);
  private static final int MAX_LINES_PER_REQUEST = 100_000;
  private static final int MAX_MEBIBYTES_PER_REQUEST = 16;
  private static final int MAX_LINE_BYTES = 64 << 10;
  private static final int MAX_WAITING_LINES = 256;

  /** No line that was read holds a line feed. */
  private static final String END = "\n";

  private static final long MILLIS_TO_EXIT = 2000;

  /** How soon the reading thread sees a deadline that another has brought forward. */
  private static final long POLL_NANOS = 100_000_000;

  /** What has been asked. Times are by {@link System#nanoTime}. */
  private static final class Request {
    final long sentAt = System.nanoTime();
    final long startedAt;
    final Duration timeout;
    int linesRead;
    long charactersRead;

    Request(long startedAt, Duration timeout) {
      this.startedAt = startedAt;
      this.timeout = timeout;
    }

    long nanosLeft(long now) {
      return timeout.toNanos() - (now - sentAt);
    }
  }

  private final ProcessTree tree;
  private final Transcript transcript;
  private final BlockingQueue<InputLine> output = new ArrayBlockingQueue<>(MAX_WAITING_LINES);
  private final Thread reader;
  private final StderrTail stderr;

  /** A write blocks when the engine has stopped reading, so it has a thread of its own. */
  private final ExecutorService writer;

  private volatile Request request = new Request(System.nanoTime(), NO_TIMEOUT);
  private long answeredAt;

  private EngineProcess(ProcessTree tree, Transcript transcript) {
    this.transcript = transcript;
    this.tree = tree;
    // An orphan would hold the pipes open, and so hide the crash until the deadline.
    Future<?> unused = tree.root().onExit().thenRun(tree::kill);
    reader = daemon("stdout", this::readOutput);
    reader.start();
    stderr = new StderrTail(tree.root().getErrorStream(), line -> record(Pipe.STDERR, line));
    writer =
        new ThreadPoolExecutor(
            1,
            1,
            0,
            MILLISECONDS,
            new LinkedBlockingQueue<>(),
            work -> daemon("stdin", work),
            new ThreadPoolExecutor.DiscardPolicy());
  }

  static EngineProcess start(List<String> command, @Nullable Path directory, Transcript transcript)
      throws EngineException {
    try {
      return new EngineProcess(ProcessTree.start(command, directory), transcript);
    } catch (IOException | InvalidPathException e) {
      throw new EngineException(
          EngineException.Reason.CANNOT_START, String.valueOf(e.getMessage()), Duration.ZERO);
    }
  }

  /** A thread that is yet to be started, and that does not keep the program alive. */
  static Thread daemon(String job, Runnable work) {
    Thread thread = new Thread(work, "engine " + job);
    thread.setDaemon(true);
    return thread;
  }

  /** Sends one or more lines, and starts the time in which they must be answered. */
  void request(String lines, Duration timeout) {
    request = new Request(System.nanoTime(), timeout);
    send(lines);
  }

  /** Sends a line that hastens the answer to the last request, whose time goes on running. */
  void follow(String line, Duration timeout) {
    request = new Request(request.startedAt, timeout);
    send(line);
  }

  /** The next line that is not blank. */
  String read() throws EngineException, InterruptedException {
    while (true) {
      InputLine line =
          output.poll(Math.min(POLL_NANOS, request.nanosLeft(System.nanoTime())), NANOSECONDS);
      Request asked = request;
      long now = line == null ? System.nanoTime() : line.readAt();
      answeredAt = now;
      if (line != null && line.text().equals(END)) {
        throw crash();
      }
      if (asked.nanosLeft(now) < 0) {
        throw tree.root().isAlive()
            ? failure(
                EngineException.Reason.HANG,
                "gave no answer in " + asked.timeout.toMillis() + " ms")
            : crash();
      }
      if (line != null) {
        checkVolume(line, asked);
        if (!line.text().isBlank()) {
          return line.text().strip();
        }
      }
    }
  }

  /** The time from the last request to the last line read. */
  Duration elapsed() {
    return Duration.ofNanos(Math.max(0, answeredAt - request.startedAt));
  }

  EngineException failure(EngineException.Reason reason, String message) {
    return new EngineException(reason, message, elapsed());
  }

  /** Closes the engine's stdin, and gives it a moment to leave by itself. */
  void endInput() {
    writer.execute(this::closeInput);
    try {
      tree.root().waitFor(MILLIS_TO_EXIT, MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  boolean isAlive() {
    return tree.root().isAlive();
  }

  /** Waits until the transcript has the last words of an engine that has ended. */
  void drainStderr() {
    stderr.awaitEnd();
  }

  void kill() {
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
        LineReader lines = new LineReader(stream, line -> record(Pipe.STDOUT, line));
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

  void send(String lines) {
    lines.lines().forEach(line -> record(Pipe.STDIN, line));
    byte[] bytes = (lines + "\n").getBytes(UTF_8);
    writer.execute(() -> write(bytes));
  }

  private void record(Pipe pipe, String line) {
    try {
      transcript.add(pipe, line);
    } catch (RuntimeException e) {
      LOG.warn("the transcript's listener threw", e);
    }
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

  private void closeInput() {
    try {
      tree.root().getOutputStream().close();
    } catch (IOException e) {
      // The engine has gone already.
    }
  }

  private void checkVolume(InputLine line, Request asked) throws EngineException {
    if (isTooLong(line)) {
      throw flood(MAX_LINE_BYTES + " bytes on one line");
    }
    if (asked.timeout.equals(NO_TIMEOUT)) {
      return;
    }
    if (++asked.linesRead > MAX_LINES_PER_REQUEST) {
      throw flood(MAX_LINES_PER_REQUEST + " lines for one request");
    }
    asked.charactersRead += line.text().length();
    if (asked.charactersRead > MAX_MEBIBYTES_PER_REQUEST << 20) {
      throw flood(MAX_MEBIBYTES_PER_REQUEST + " MiB for one request");
    }
  }

  private EngineException flood(String limit) {
    return failure(EngineException.Reason.FLOOD, "wrote more than " + limit);
  }

  private EngineException crash() throws InterruptedException {
    Process root = tree.root();
    String what =
        root.waitFor(MILLIS_TO_EXIT, MILLISECONDS)
            ? "exited with status " + root.exitValue()
            : "closed its output";
    tree.kill();
    String said = stderr.lastLines();
    return failure(
        EngineException.Reason.CRASH, said.isEmpty() ? what : what + ", saying '" + said + "'");
  }
}
