package io.shobu.bench.match.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import java.io.IOException;
import java.io.OutputStream;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;

/**
 * Requests to a running engine and its answers. Nothing that the engine does can block the caller
 * past a deadline or fill the heap: it gets a {@link Forfeit} instead. One thread holds the
 * conversation, and any may {@link #kill} it.
 */
final class EngineProcess {
  private static final int MAX_LINES_PER_REQUEST = 100_000;
  private static final int MAX_MEBIBYTES_PER_REQUEST = 16;
  private static final long MILLIS_TO_EXIT = 2000;

  private final ProcessTree tree;
  private final EngineOutput output;
  private final StderrTail stderr;

  /** A write blocks when the engine has stopped reading, so it has a thread of its own. */
  private final ExecutorService writer;

  private long sentAt;
  private long answeredAt;
  private long patienceMillis;
  private int linesRead;
  private long charactersRead;

  EngineProcess(EngineSpec engine) throws IOException {
    tree = ProcessTree.start(engine.command());
    // An orphan would hold the pipes open, and so hide the crash until the deadline.
    Future<?> unused = tree.root().onExit().thenRun(tree::kill);
    output = new EngineOutput(tree.root().getInputStream(), engine.name());
    stderr = new StderrTail(tree.root().getErrorStream(), engine.name());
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
  void request(String lines, long patienceMillis) {
    this.patienceMillis = patienceMillis;
    linesRead = 0;
    charactersRead = 0;
    byte[] bytes = (lines + "\n").getBytes(UTF_8);
    sentAt = System.nanoTime();
    writer.execute(() -> write(bytes));
  }

  /** The next line that is not blank. */
  String read() throws Forfeit, InterruptedException {
    long deadline = sentAt + MILLISECONDS.toNanos(patienceMillis);
    while (true) {
      EngineOutput.Line line = output.next(deadline - System.nanoTime());
      if (line == null || line.nanoTime() - deadline > 0) {
        throw tree.root().isAlive()
            ? new Forfeit(Ending.HANG, "gave no answer in " + patienceMillis + " ms")
            : crash();
      }
      if (line.kind() == EngineOutput.Kind.END) {
        throw crash();
      }
      checkVolume(line);
      if (!line.text().isEmpty()) {
        answeredAt = line.nanoTime();
        return line.text();
      }
    }
  }

  /** The time from the last request to the last line read. */
  long elapsedNanos() {
    return Math.max(0, answeredAt - sentAt);
  }

  /** Gives the engine a moment to leave by itself after these last words, then kills it. */
  void quit(String farewell) {
    request(farewell, 0);
    try {
      tree.root().waitFor(MILLIS_TO_EXIT, MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    kill();
  }

  void kill() {
    tree.kill();
    output.close();
    writer.shutdownNow();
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

  private void checkVolume(EngineOutput.Line line) throws Forfeit {
    if (line.kind() == EngineOutput.Kind.TOO_LONG) {
      throw flood(EngineOutput.MAX_LINE_BYTES + " bytes on one line");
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
    return new Forfeit(Ending.FLOOD, "wrote more than " + limit);
  }

  private Forfeit crash() throws InterruptedException {
    Process root = tree.root();
    String what =
        root.waitFor(MILLIS_TO_EXIT, MILLISECONDS)
            ? "exited with status " + root.exitValue()
            : "closed its output";
    tree.kill();
    String lastWords = stderr.lastWords();
    return new Forfeit(
        Ending.CRASH, lastWords.isEmpty() ? what : what + ", saying " + Forfeit.quote(lastWords));
  }
}
