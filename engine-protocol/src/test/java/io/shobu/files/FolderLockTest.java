package io.shobu.files;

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
