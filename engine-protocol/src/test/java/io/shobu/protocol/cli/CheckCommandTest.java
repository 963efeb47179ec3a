package io.shobu.protocol.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class CheckCommandTest {
  private final StringWriter out = new StringWriter();

  private int run(String... arguments) {
    return ShobuCommand.commandLine().setOut(new PrintWriter(out)).execute(arguments);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void whatFollowsTheProgramIsItsOwn() {
    assertThat(run("check", "sh", "-c", "echo \"$0\" >&2; exit 3", "--help")).isEqualTo(1);

    assertThat(out.toString())
        .startsWith("FAIL  starts: it exited with status 3")
        .contains("! --help");
  }

  @Test
  @Tag("slow")
  void ourOwnEnginePasses() {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classPath = System.getProperty("java.class.path");

    int status =
        run(
            "check",
            "--protocol",
            "usp",
            java,
            "-cp",
            classPath,
            Main.class.getName(),
            "usp",
            "--first-legal");

    assertThat(status).as(out.toString()).isZero();
    assertThat(out.toString())
        .contains("ok    plays a game", "ok    exits")
        .endsWith("It is ready for a match." + System.lineSeparator());
  }
}
