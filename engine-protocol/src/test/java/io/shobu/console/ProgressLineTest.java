package io.shobu.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class ProgressLineTest {
  @Test
  void drawsWithWrappingOffAndLeavesItOn() {
    StringWriter err = new StringWriter();
    try (ProgressLine line = new ProgressLine(new PrintWriter(err), true)) {
      line.show("depth 3");
      assertThat(err).hasToString("\r\033[K\033[?7ldepth 3\033[?7h");
    }
    assertThat(err.toString()).endsWith("\r\033[K\033[?7l\033[?7h");
  }
}
