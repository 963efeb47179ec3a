package io.shobu.bench.work;

import static io.shobu.bench.text.Numbers.format;

import com.google.common.base.Stopwatch;
import io.shobu.console.ProgressLine;
import java.io.PrintWriter;
import java.io.Writer;
import java.time.Duration;
import java.util.function.Supplier;

/** How far a long job has come, and the time left. */
public final class ProgressMeter {
  private static final Duration INTERVAL = Duration.ofMillis(250);

  private final ProgressLine line;
  private final Stopwatch sinceBegin = Stopwatch.createUnstarted();
  private final Stopwatch sinceShown = Stopwatch.createStarted();
  private String unit = "";
  private long doneBefore;
  private long done;
  private long total;

  public ProgressMeter(ProgressLine line) {
    this.line = line;
  }

  public static ProgressMeter silent() {
    return new ProgressMeter(new ProgressLine(new PrintWriter(Writer.nullWriter()), false));
  }

  /** Starts a job of {@code total} units, of which earlier runs did {@code doneBefore}. */
  public void begin(String unit, long doneBefore, long total) {
    this.unit = unit;
    this.doneBefore = doneBefore;
    this.done = doneBefore;
    this.total = total;
    sinceBegin.reset().start();
  }

  /** Counts at least one unit as done. The remark is asked for only when the line is redrawn. */
  public void advance(long units, Supplier<String> remark) {
    done += units;
    if (sinceShown.elapsed().compareTo(INTERVAL) >= 0) {
      sinceShown.reset().start();
      Duration left = sinceBegin.elapsed().multipliedBy(total - done).dividedBy(done - doneBefore);
      String count = format("%,d of %,d %s, ", done, total, unit);
      line.show(count + ProgressLine.clock(left) + " left  " + remark.get());
    }
  }

  /** Wipes the line, so that other output can follow. */
  public void end() {
    line.close();
  }
}
