package io.shobu.console;

import static org.assertj.core.api.Assertions.assertThat;

import io.shobu.BadInputException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;
import picocli.CommandLine.Command;

class CommandLinesTest {
  private final StringWriter err = new StringWriter();

  @Test
  void badInputIsOneLineAndAUsageError() {
    assertThat(statusAfter(new BadInputException("give a number"))).isEqualTo(2);
    assertThat(err.toString().lines()).containsExactly("failing: give a number");
  }

  @Test
  void aBugIsAFailureWithItsStackTrace() {
    assertThat(statusAfter(new IllegalArgumentException("bound must be positive"))).isEqualTo(1);
    assertThat(err.toString()).contains("IllegalArgumentException: bound", "CommandLinesTest");
  }

  private int statusAfter(RuntimeException error) {
    return CommandLines.create(new Failing(error), List.of())
        .setErr(new PrintWriter(err))
        .execute();
  }

  @Command(name = "failing")
  private record Failing(RuntimeException error) implements Runnable {
    @Override
    public void run() {
      throw error;
    }
  }
}
