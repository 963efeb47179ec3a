package io.shobu.client;

/** Hears every line that passes between a client and its engine. */
@FunctionalInterface
public interface Transcript {
  /** One of the engine's standard streams. */
  enum Pipe {
    /** What the client sends. */
    STDIN(">"),
    /** What the engine answers. */
    STDOUT("<"),
    /** What else it prints. */
    STDERR("!");

    private final String mark;

    Pipe(String mark) {
      this.mark = mark;
    }

    /** {@return the sign that a log puts before such a line} */
    public String mark() {
      return mark;
    }
  }

  /**
   * Takes a line, without its line feed. Several threads call this, and the engine waits meanwhile.
   * An exception is logged, and changes nothing else.
   */
  void add(Pipe pipe, String line);
}
