package io.shobu.play.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** The folder of the tables' files, held by one server at a time. */
final class DataFolder implements AutoCloseable {
  /** Only a byte past the address is locked, since Windows lets nobody read a locked one. */
  private static final int LOCKED_BYTE = 256;

  private final Path path;
  private final FileChannel lock;

  private DataFolder(Path path, FileChannel lock) {
    this.path = path;
    this.lock = lock;
  }

  /** Where a system keeps a user's application data. */
  static Path usual(String osName, Map<String, String> environment, Path home) {
    if (osName.startsWith("Mac")) {
      return home.resolve("Library").resolve("Application Support").resolve("Shobu");
    }
    if (osName.startsWith("Windows")) {
      String appData = environment.getOrDefault("APPDATA", "");
      return (appData.isEmpty() ? home.resolve("AppData").resolve("Roaming") : Path.of(appData))
          .resolve("Shobu");
    }
    Path xdg = Path.of(environment.getOrDefault("XDG_DATA_HOME", ""));
    return (xdg.isAbsolute() ? xdg : home.resolve(".local").resolve("share")).resolve("shobu");
  }

  /** Creates the folder if need be, and locks it. The system frees the lock if the process dies. */
  static DataFolder claim(Path path) throws IOException {
    if (!Files.isDirectory(path)) {
      Files.createDirectories(path);
    }
    FileChannel lock = FileChannel.open(path.resolve("play.lock"), CREATE, READ, WRITE);
    try {
      if (!tryLock(lock)) {
        String address = new String(Channels.newInputStream(lock).readNBytes(LOCKED_BYTE), UTF_8);
        throw new IOException(
            "another 'shobu play' is using %s%s; play there, or choose another folder with --data"
                .formatted(path, address.isBlank() ? "" : " at " + address.strip()));
      }
      lock.truncate(0);
      return new DataFolder(path, lock);
    } catch (IOException e) {
      lock.close();
      throw e;
    }
  }

  /** Leaves the server's address for a second server to pass on. */
  void announce(URI address) throws IOException {
    lock.write(ByteBuffer.wrap((address + "\n").getBytes(UTF_8)), 0);
  }

  TableFile streakFile() {
    return new TableFile(path.resolve("streak.json"), true);
  }

  TableFile practiceFile() {
    return new TableFile(path.resolve("practice.json"), false);
  }

  @Override
  public void close() throws IOException {
    lock.close();
  }

  private static boolean tryLock(FileChannel channel) throws IOException {
    try {
      return channel.tryLock(LOCKED_BYTE, 1, false) != null;
    } catch (OverlappingFileLockException heldInThisProcess) {
      return false;
    }
  }
}
