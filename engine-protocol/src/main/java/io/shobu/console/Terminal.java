package io.shobu.console;

/** Which streams a person is at. The launchers find out, since Java 17 cannot. */
public final class Terminal {
  private Terminal() {}

  /** Whether stderr is a terminal, and so the place for a line of progress. */
  public static boolean showsErrors() {
    return Boolean.getBoolean("shobu.terminal.err");
  }

  /** Whether a person is typing the input. */
  public static boolean givesInput() {
    return Boolean.getBoolean("shobu.terminal.in");
  }
}
