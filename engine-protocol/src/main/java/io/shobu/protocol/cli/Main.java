package io.shobu.protocol.cli;

import io.shobu.console.StandardOutput;
import io.shobu.console.VectorModule;
import io.shobu.protocol.session.FixedTimeChooser;
import java.io.IOException;
import java.time.Duration;

/** The {@code shobu} program. */
public final class Main {
  private Main() {}

  /** Runs the engine, or one command, and exits with its status. */
  public static void main(String[] arguments) {
    VectorModule.load();
    System.exit(arguments.length == 0 ? runEngine() : ShobuCommand.run(arguments));
  }

  /** Clients time the engine's start, so this way to it loads neither picocli nor Logback. */
  private static int runEngine() {
    System.setProperty("slf4j.provider", "org.slf4j.helpers.NOP_FallbackServiceProvider");
    System.setProperty("slf4j.internal.verbosity", "WARN");
    try {
      Protocols.serve(Duration.ofMillis(FixedTimeChooser.DEFAULT_MILLIS));
      return StandardOutput.exitStatus("shobu", 0);
    } catch (IOException e) {
      System.err.println("shobu: cannot read the input: " + e.getMessage());
      return 1;
    }
  }
}
