package io.shobu.bench.match.process;

/** An engine misbehaved. The message goes after its name, as in "gave no answer in 50 ms". */
public final class Forfeit extends Exception {
  private static final long serialVersionUID = 1L;
  private final Termination termination;

  public Forfeit(Termination termination, String message) {
    super(message);
    this.termination = termination;
  }

  public Termination termination() {
    return termination;
  }
}
