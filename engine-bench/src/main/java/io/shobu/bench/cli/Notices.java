package io.shobu.bench.cli;

import io.shobu.console.ProgressLine;
import java.io.PrintWriter;
import java.util.HashSet;
import java.util.Set;

/** What a command says on stderr while it runs. Any thread may use it. */
final class Notices {
  private final PrintWriter err;
  private final ProgressLine progress;
  private final Set<String> warned = new HashSet<>();

  /** Notices for this stream. Only a terminal gets the line of progress. */
  Notices(PrintWriter err, boolean terminal) {
    this.err = err;
    progress = new ProgressLine(err, terminal);
  }

  /** Prints a warning, unless it has been printed before. */
  synchronized void warn(String warning) {
    if (warned.add(warning)) {
      say("warning: " + warning);
    }
  }

  synchronized void say(String line) {
    progress("");
    err.println(line);
    err.flush();
  }

  synchronized void progress(String line) {
    progress.show(line);
  }
}
