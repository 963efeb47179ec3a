package io.shobu.files;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.time.Duration;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Writes a file whole or not at all, by writing a draft beside it and renaming that. A file that is
 * replaced keeps its permissions, and a link to it stays a link. The folder must exist. A write
 * waits for the disk, so it survives a power cut.
 *
 * <p>A process killed while writing may leave its draft, {@code .shobu-*.tmp}, which is safe to
 * delete.
 */
public final class AtomicFiles {
  /** Writes a file's bytes. If it throws, the file stays as it was. */
  @FunctionalInterface
  public interface Content {
    /** Writes to a buffered stream, which it must leave open. */
    void writeTo(OutputStream out) throws IOException;
  }

  /** One try at renaming a draft. */
  @FunctionalInterface
  interface Rename {
    void run() throws IOException;
  }

  private static final String DRAFTS = ".shobu-*.tmp";

  /** The pause doubles after each refusal, so the tries take about two seconds in all. */
  private static final int RENAME_TRIES = 9;

  private static final Duration FIRST_PAUSE = Duration.ofMillis(8);

  private AtomicFiles() {}

  /** Creates or replaces a file with these bytes. */
  public static void write(Path file, byte[] bytes) throws IOException {
    write(file, out -> out.write(bytes));
  }

  /** Creates or replaces a file with what {@code content} writes. */
  public static void write(Path file, Content content) throws IOException {
    boolean replacing = Files.exists(file);
    if (replacing) {
      checkReplaceable(file);
    }
    Path target = replacing ? file.toRealPath() : file.toAbsolutePath();
    Path folder = Objects.requireNonNull(target.getParent());
    if (!Files.isDirectory(folder)) {
      throw new NoSuchFileException(folder.toString());
    }
    String random = Long.toHexString(ThreadLocalRandom.current().nextLong());
    Path draft = folder.resolve(DRAFTS.replace("*", random));
    try {
      try (FileChannel channel = FileChannel.open(draft, CREATE_NEW, WRITE)) {
        if (replacing) {
          copyPermissions(target, draft);
        }
        fill(channel, content);
      }
      retry(() -> Files.move(draft, target, ATOMIC_MOVE));
    } catch (IOException e) {
      throw blame(file, e);
    } finally {
      deleteDraft(draft);
    }
    syncFolder(folder);
  }

  /** Deletes the drafts that killed processes left in a folder which nobody else is writing to. */
  public static void deleteDrafts(Path folder) throws IOException {
    try (DirectoryStream<Path> drafts = Files.newDirectoryStream(folder, DRAFTS)) {
      for (Path draft : drafts) {
        deleteDraft(draft);
      }
    }
  }

  /** Windows refuses a rename while a virus scanner or an indexer has either file open. */
  static void retry(Rename rename) throws IOException {
    for (int tries = 1; ; tries++) {
      try {
        rename.run();
        return;
      } catch (FileSystemException refused) {
        if (tries == RENAME_TRIES || refused instanceof NoSuchFileException) {
          throw refused;
        }
        Uninterruptibles.sleepUninterruptibly(FIRST_PAUSE.multipliedBy(1L << (tries - 1)));
      }
    }
  }

  private static void deleteDraft(Path draft) {
    try {
      Files.deleteIfExists(draft);
    } catch (IOException ignored) {
      // A draft does no harm, and whatever holds it open must not end the run or hide its error.
    }
  }

  /** A rename would replace a device or a read-only file without complaint. */
  private static void checkReplaceable(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      String what = Files.isDirectory(file) ? "is a folder, not a file" : "is not an ordinary file";
      throw new FileSystemException(file.toString(), null, what);
    }
    if (!Files.isWritable(file)) {
      throw new AccessDeniedException(file.toString());
    }
  }

  private static void copyPermissions(Path from, Path to) throws IOException {
    PosixFileAttributeView view = Files.getFileAttributeView(from, PosixFileAttributeView.class);
    if (view == null) {
      return;
    }
    Set<PosixFilePermission> wanted = view.readAttributes().permissions();
    // A drive that gives every file the same permissions may refuse to set them.
    if (!wanted.equals(Files.getPosixFilePermissions(to))) {
      Files.setPosixFilePermissions(to, wanted);
    }
  }

  private static void fill(FileChannel channel, Content content) throws IOException {
    OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel));
    content.writeTo(out);
    out.flush();
    channel.force(true);
  }

  private static void syncFolder(Path folder) {
    try (FileChannel channel = FileChannel.open(folder, READ)) {
      channel.force(true);
    } catch (IOException ignored) {
      // Windows and some network drives cannot sync a folder. The file is in place all the same.
    }
  }

  /** The same failure, under the name that the caller knows instead of the draft's. */
  private static IOException blame(Path file, IOException cause) {
    String reason = cause instanceof FileSystemException e ? e.getReason() : cause.getMessage();
    IOException error =
        cause instanceof AccessDeniedException
            ? new AccessDeniedException(file.toString())
            : new FileSystemException(
                file.toString(), null, Objects.requireNonNullElse(reason, "could not be written"));
    error.initCause(cause);
    return error;
  }
}
