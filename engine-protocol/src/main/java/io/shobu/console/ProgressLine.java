package io.shobu.console;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.Locale;

/** One line of progress that overwrites itself. Any thread may draw it. */
public final class ProgressLine implements AutoCloseable {
  private static final String ERASE_LINE = "\r\033[K";

  // A line that wrapped would leave its first row behind each time it was drawn.
  private static final String WRAP_OFF = "\033[?7l";
  private static final String WRAP_ON = "\033[?7h";

  private final PrintWriter err;
  private final boolean visible;

  /** A line on stderr, shown only if that is a terminal. */
  public ProgressLine(PrintWriter err) {
    this(err, Terminal.showsErrors());
  }

  public ProgressLine(PrintWriter err, boolean visible) {
    this.err = err;
    this.visible = visible;
  }

  /** A time as "4:05", or with hours as "1:04:05". */
  public static String clock(Duration time) {
    return time.toHours() > 0
        ? String.format(
            Locale.ROOT, "%d:%02d:%02d", time.toHours(), time.toMinutesPart(), time.toSecondsPart())
        : String.format(Locale.ROOT, "%d:%02d", time.toMinutes(), time.toSecondsPart());
  }

  public synchronized void show(String text) {
    if (visible) {
      err.print(ERASE_LINE + WRAP_OFF + text + WRAP_ON);
      err.flush();
    }
  }

  /** Wipes the line, so that other output can follow. It may be shown again. */
  @Override
  public void close() {
    show("");
  }
}
