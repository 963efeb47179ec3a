package io.shobu.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FolderLockTest {
  @TempDir Path folder;

  @Test
  void onlyTheRunThatGetsTheLockDeletesDrafts() throws IOException {
    Path draft = Files.createFile(folder.resolve(".shobu-1f.tmp"));
    Files.createFile(folder.resolve("mine.tmp"));

    FolderLock lock = FolderLock.take(folder);
    try (lock) {
      assertThat(folder.toFile().list()).containsOnly(".lock", "mine.tmp");
      Files.createFile(draft);
      assertThatThrownBy(() -> FolderLock.take(folder)).hasMessageContaining("in use");
      assertThat(draft).exists();
    }
  }

  @Test
  void aRefusalInThisProcessKeepsOtherProcessesOut() throws Exception {
    FolderLock lock = FolderLock.take(folder);
    try (lock) {
      assertThatThrownBy(() -> FolderLock.take(folder)).hasMessageContaining("in use");
      assertThatThrownBy(() -> FolderLock.take(folder.resolve("."))).hasMessageContaining("in use");

      assertThat(takeInAnotherProcess()).contains("in use");
    }
    assertThat(takeInAnotherProcess()).contains("taken");
  }

  @Test
  void closingTwiceDoesNotFreeTheNextHoldersLock() throws Exception {
    FolderLock first = FolderLock.take(folder);
    first.close();
    FolderLock second = FolderLock.take(folder);
    try (second) {
      first.close();

      assertThatThrownBy(() -> FolderLock.take(folder)).hasMessageContaining("in use");
      assertThat(takeInAnotherProcess()).contains("in use");
    }
  }

  private String takeInAnotherProcess() throws IOException {
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Taker.class.getName(),
                folder.toString())
            .redirectErrorStream(true)
            .start();
    return new String(process.getInputStream().readAllBytes(), UTF_8);
  }

  static final class Taker {
    private Taker() {}

    public static void main(String[] arguments) throws IOException {
      FolderLock.take(Path.of(arguments[0])).close();
      System.out.println("taken");
    }
  }

  @Test
  void saysWhatToDoWhereThereAreNoLocks() {
    assertThatThrownBy(
            () ->
                FolderLock.tryLock(
                    folder,
                    () -> {
                      throw new IOException("No locks available");
                    }))
        .hasMessageContainingAll(folder.toString(), "No locks available", "local disk");
  }
}
