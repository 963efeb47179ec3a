package io.shobu.bench.match.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StderrFilesTest {
  private static final String CHATTER = "x".repeat(30_000) + "\n";

  @TempDir Path folder;

  @Test
  void chatterDoesNotPushOutAForfeit() throws IOException {
    Path file = folder.resolve("a.log");

    StderrFiles.append(file, "first reason\n", true);
    for (int game = 0; game < 200; game++) {
      StderrFiles.append(file, CHATTER, false);
    }
    StderrFiles.append(file, "last reason\n", true);

    assertThat(file)
        .content()
        .startsWith("first reason\n")
        .endsWith("only the games that it forfeits are kept\nlast reason\n")
        .hasSizeLessThan(1_100_000);
  }

  @Test
  void endlessForfeitsKeepTheLatestWithinBounds() throws IOException {
    Path file = folder.resolve("a.log");

    for (int game = 0; game < 300; game++) {
      StderrFiles.append(file, CHATTER + "reason " + game + "\n", true);
    }

    assertThat(file).content().contains("reason 299");
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("a.log", "a.log.old");
    assertThat(Files.size(file) + Files.size(folder.resolve("a.log.old"))).isLessThan(4 << 20);
  }
}
