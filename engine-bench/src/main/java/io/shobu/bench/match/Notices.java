package io.shobu.bench.match;

import java.io.PrintWriter;
import java.util.HashSet;
import java.util.Set;

/** What a match says on stderr while it runs. Any thread may use it. */
public final class Notices {
  private static final String ERASE_LINE = "\r\u001b[K";

  /** Wrapping is off while the line is drawn, because only one row can be drawn over. */
  private static final String NO_WRAP = "\u001b[?7l";

  private static final String WRAP = "\u001b[?7h";

  private final PrintWriter err;
  private final boolean terminal;
  private final Set<String> warned = new HashSet<>();
  private boolean showingProgress;

  /** Notices for this stream. Only a terminal gets the line of progress. */
  public Notices(PrintWriter err, boolean terminal) {
    this.err = err;
    this.terminal = terminal;
  }

  /** Prints a warning, unless it has been printed before. */
  public synchronized void warn(String warning) {
    if (warned.add(warning)) {
      say("warning: " + warning);
    }
  }

  synchronized void say(String line) {
    clearProgress();
    err.println(line);
    err.flush();
  }

  boolean showsProgress() {
    return terminal;
  }

  synchronized void progress(String line) {
    err.print(ERASE_LINE + NO_WRAP + line + WRAP);
    err.flush();
    showingProgress = true;
  }

  synchronized void clearProgress() {
    if (showingProgress) {
      err.print(ERASE_LINE);
      err.flush();
      showingProgress = false;
    }
  }
}
