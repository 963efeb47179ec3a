package io.shobu.play.server;

import io.shobu.files.FolderLock;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/** The folder of the stored files, which one server at a time may use. */
public final class DataFolder {
  private DataFolder() {}

  /** The data folder unless another is chosen. */
  public static Path usual() {
    String home = System.getenv().getOrDefault("HOME", "");
    Path folder = Path.of(home.startsWith("/") ? home : System.getProperty("user.home"));
    return usual(System.getProperty("os.name"), System.getenv(), folder);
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

  /** Creates the folder if need be, and locks it. The lock's note is the server's address. */
  static FolderLock lock(Path folder) throws IOException {
    return FolderLock.take(
        folder,
        "play.lock",
        address ->
            "another 'shobu play' is using %s%s; play there, or choose another folder with --data"
                .formatted(folder, address.isEmpty() ? "" : " at " + address));
  }
}
