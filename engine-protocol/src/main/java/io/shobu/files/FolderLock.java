package io.shobu.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a second run out of a folder. The system releases the lock if the process dies. Taking the
 * lock deletes the drafts that a killed holder left.
 */
public final class FolderLock implements Closeable {
  /** One try at a lock, which gives null if another process holds it. */
  @FunctionalInterface
  interface Attempt {
    @Nullable FileLock run() throws IOException;
  }

  /** Only a byte past the note is locked, since Windows lets nobody read a locked one. */
  private static final int NOTE_BYTES = 256;

  /**
   * This process's locks, by their files' real paths. Closing any channel to a file releases a
   * POSIX lock on it, so a second taker must be refused before it opens one.
   */
  private static final Map<Path, FolderLock> HELD = new HashMap<>();

  private final Path path;
  private final FileChannel channel;
  private volatile String note = "";

  private FolderLock(Path path, FileChannel channel) {
    this.path = path;
    this.channel = channel;
  }

  /** Makes an output folder if need be, and locks it. */
  public static FolderLock take(Path folder) throws IOException {
    return take(folder, ".lock", note -> folder + " is in use by another run");
  }

  /**
   * The same, by a file of this name.
   *
   * @param refusal makes the error's message from the holder's {@linkplain #leaveNote note}, which
   *     may be empty
   */
  public static synchronized FolderLock take(
      Path folder, String file, UnaryOperator<String> refusal) throws IOException {
    // Some JDKs refuse to create a folder whose name is a link to one.
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    Path path = folder.toRealPath().resolve(file);
    FolderLock held = HELD.get(path);
    if (held != null) {
      throw new IOException(refusal.apply(held.note));
    }
    FileChannel channel = FileChannel.open(path, CREATE, READ, WRITE);
    try {
      if (!tryLock(folder, () -> channel.tryLock(NOTE_BYTES, 1, false))) {
        byte[] note = Channels.newInputStream(channel).readNBytes(NOTE_BYTES);
        throw new IOException(refusal.apply(new String(note, UTF_8).strip()));
      }
      AtomicFiles.deleteDrafts(folder);
      FolderLock lock = new FolderLock(path, channel.truncate(0));
      HELD.put(path, lock);
      return lock;
    } catch (IOException e) {
      channel.close();
      throw e;
    }
  }

  /** Leaves a short line for any process that is refused. */
  public void leaveNote(String note) throws IOException {
    channel.write(ByteBuffer.wrap((note + "\n").getBytes(UTF_8)), 0);
    this.note = note;
  }

  @Override
  public void close() throws IOException {
    synchronized (FolderLock.class) {
      HELD.remove(path, this);
      channel.close();
    }
  }

  static boolean tryLock(Path folder, Attempt attempt) throws IOException {
    try {
      return attempt.run() != null;
    } catch (OverlappingFileLockException heldInThisProcess) {
      return false;
    } catch (IOException e) {
      throw new IOException(
          "%s cannot be locked against a second run (%s): choose a folder on a local disk, or mount this one with file locks turned on"
              .formatted(folder, e.getMessage()),
          e);
    }
  }
}
