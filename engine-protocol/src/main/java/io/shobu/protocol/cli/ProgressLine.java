package io.shobu.protocol.cli;

import java.io.PrintWriter;

/** One line of progress that overwrites itself, shown only if stderr is a terminal. */
final class ProgressLine implements AutoCloseable {
  private final PrintWriter err;
  private int width;

  ProgressLine(PrintWriter err) {
    this.err = err;
  }

  synchronized void show(String text) {
    if (Terminal.showsErrors()) {
      err.print("\r" + " ".repeat(width) + "\r" + text);
      err.flush();
      width = text.length();
    }
  }

  /** Wipes the line. It may be shown again. */
  @Override
  public void close() {
    show("");
  }
}
