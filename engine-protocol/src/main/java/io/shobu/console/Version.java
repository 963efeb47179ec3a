package io.shobu.console;

import io.shobu.search.Engine;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.HexFormat;
import java.util.List;
import java.util.zip.CRC32;

/** The program's name and version. */
public final class Version {
  private Version() {}

  public static String text() {
    String version = Version.class.getPackage().getImplementationVersion();
    return "Shobu Engine ".concat(version == null ? "(development build)" : version);
  }

  /**
   * The same with the build, which is a checksum of the jars that choose a turn. Unlike a commit's
   * name, it changes with an edit that is not yet committed.
   */
  public static String withBuild() {
    List<URL> jars = List.of(location(Engine.class), location(Version.class));
    boolean packaged = jars.stream().allMatch(jar -> jar.getPath().endsWith(".jar"));
    return packaged ? text() + " (build " + checksum(jars) + ")" : text();
  }

  private static URL location(Class<?> type) {
    return type.getProtectionDomain().getCodeSource().getLocation();
  }

  private static String checksum(List<URL> files) {
    // Guava's hashing would add forty classes to every start.
    CRC32 crc = new CRC32();
    for (URL file : files) {
      try (InputStream in = file.openStream()) {
        crc.update(in.readAllBytes());
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return HexFormat.of().toHexDigits((int) crc.getValue());
  }
}
