package io.shobu.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AtomicFilesTest {
  private static final byte[] NEW = "new".getBytes(UTF_8);

  @TempDir Path folder;

  @Test
  void createsAndReplacesLeavingNothingElse() throws IOException {
    Path file = folder.resolve("x".repeat(250));

    AtomicFiles.write(file, new byte[100_000]);
    AtomicFiles.write(file, NEW);

    assertThat(file).hasContent("new");
    assertThat(folder.toFile().list()).hasSize(1);
  }

  @Test
  void aFailureHalfwayChangesNothing() throws IOException {
    Path file = Files.writeString(folder.resolve("game"), "old");
    AtomicFiles.Content failing =
        out -> {
          out.write(new byte[100_000]);
          assertThat(file).hasContent("old");
          throw new IOException("No space left on device");
        };

    assertThatThrownBy(() -> AtomicFiles.write(file, failing))
        .hasMessage(file + ": No space left on device");
    assertThat(file).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("game");
  }

  @Test
  void keepsLinksAndPermissions() throws IOException {
    assumeTrue(folder.getFileSystem().supportedFileAttributeViews().contains("posix"));
    Path file = Files.writeString(folder.resolve("game"), "old");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));
    Path link = Files.createSymbolicLink(folder.resolve("link"), file);

    AtomicFiles.write(link, NEW);

    assertThat(link).isSymbolicLink();
    assertThat(file).hasContent("new");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-r-----");
  }

  @Test
  void namesTheFolderThatIsMissingOrInTheWay() {
    Path missing = folder.resolve("missing");

    assertThatThrownBy(() -> AtomicFiles.write(missing.resolve("game"), NEW))
        .isInstanceOf(NoSuchFileException.class)
        .hasMessage(missing.toString());
    assertThatThrownBy(() -> AtomicFiles.write(folder, NEW))
        .hasMessage(folder + ": is a folder, not a file");
  }

  @Test
  void triesARefusedRenameAgainButNotForEver() throws IOException {
    AtomicInteger tries = new AtomicInteger();
    AtomicFiles.retry(
        () -> {
          if (tries.incrementAndGet() < 3) {
            throw new AccessDeniedException("game");
          }
        });
    assertThat(tries).hasValue(3);

    assertThatThrownBy(
            () ->
                AtomicFiles.retry(
                    () -> {
                      throw new AccessDeniedException("game");
                    }))
        .isInstanceOf(AccessDeniedException.class);
  }
}
