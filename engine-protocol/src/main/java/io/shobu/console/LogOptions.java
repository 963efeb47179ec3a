package io.shobu.console;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The options that turn the log on, which every command has. */
final class LogOptions {
  @Option(
      names = "--log",
      paramLabel = "FILE",
      scope = ScopeType.INHERIT,
      description = "Append a log to this file.")
  private @Nullable Path file;

  @Option(names = "--verbose", scope = ScopeType.INHERIT, description = "Log to stderr.")
  private boolean verbose;

  void apply() throws IOException {
    if (file != null) {
      Logging.toFile(file);
    }
    if (verbose) {
      Logging.toStandardError();
    }
  }
}
