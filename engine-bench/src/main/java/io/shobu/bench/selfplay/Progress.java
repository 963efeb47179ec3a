package io.shobu.bench.selfplay;

import com.google.common.base.Stopwatch;
import java.io.PrintWriter;
import java.io.Writer;
import java.time.Duration;
import java.util.Locale;
import java.util.function.Supplier;

/** One line on a terminal that says how far a long job has come. Any thread may advance it. */
public final class Progress {
  private static final Duration INTERVAL = Duration.ofMillis(250);
  private static final String CLEAR_LINE = "\r\u001B[K";

  private final PrintWriter terminal;
  private final Stopwatch sinceBegin = Stopwatch.createUnstarted();
  private final Stopwatch sinceShown = Stopwatch.createStarted();
  private String unit = "";
  private long doneBefore;
  private long done;
  private long total;

  public Progress(PrintWriter terminal) {
    this.terminal = terminal;
  }

  public static Progress silent() {
    return new Progress(new PrintWriter(Writer.nullWriter()));
  }

  /** Starts a job of {@code total} units, of which earlier runs did {@code doneBefore}. */
  public synchronized void begin(String unit, long doneBefore, long total) {
    this.unit = unit;
    this.doneBefore = doneBefore;
    this.done = doneBefore;
    this.total = total;
    sinceBegin.reset().start();
  }

  /** Counts at least one unit as done. The remark is asked for only when the line is redrawn. */
  public synchronized void advance(long units, Supplier<String> remark) {
    done += units;
    if (sinceShown.elapsed().compareTo(INTERVAL) < 0) {
      return;
    }
    sinceShown.reset().start();
    Duration left = sinceBegin.elapsed().multipliedBy(total - done).dividedBy(done - doneBefore);
    terminal.print(
        String.format(
            Locale.ROOT,
            "%s%,d of %,d %s, %d:%02d left  %s",
            CLEAR_LINE,
            done,
            total,
            unit,
            left.toMinutes(),
            left.toSecondsPart(),
            remark.get()));
    terminal.flush();
  }

  /** Wipes the line, so that other output can follow. */
  public synchronized void end() {
    terminal.print(CLEAR_LINE);
    terminal.flush();
  }
}
