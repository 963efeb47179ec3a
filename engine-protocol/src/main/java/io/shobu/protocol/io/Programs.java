package io.shobu.protocol.io;

import com.google.common.base.Splitter;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Finds programs as a shell would. */
public final class Programs {
  private Programs() {}

  /** The file that a bare name means. */
  public static Optional<Path> onPath(String program) {
    return Splitter.on(File.pathSeparatorChar)
        .splitToStream(System.getenv().getOrDefault("PATH", ""))
        .map(folder -> new File(folder.isEmpty() ? "." : folder, program))
        .filter(File::isFile)
        .map(File::toPath)
        .filter(Programs::isProgram)
        .findFirst();
  }

  public static boolean isProgram(Path path) {
    return Files.isRegularFile(path) && Files.isExecutable(path);
  }
}
