package io.shobu.protocol.ugi;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableSet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Reads the file that an option such as {@code EvalFile} names. */
final class OptionFile {
  static final String BUNDLED = "<bundled>";

  /** UCI clients send {@code <empty>} for a field that was cleared. */
  private static final ImmutableSet<String> NO_FILE = ImmutableSet.of(BUNDLED, "<empty>", "");

  @FunctionalInterface
  interface Reader<T> {
    T read(Path file) throws IOException;
  }

  private OptionFile() {}

  /** What the file holds, or empty if the value asks for the bundled one. */
  static <T> Optional<T> read(String value, Reader<T> reader) {
    // File managers copy a path with quotes around it.
    String name = CharMatcher.is('"').trimFrom(value);
    if (NO_FILE.contains(name)) {
      return Optional.empty();
    }
    Path file = Path.of(name);
    if (!Files.isRegularFile(file)) {
      throw new IllegalArgumentException("there is no file " + file.toAbsolutePath());
    }
    try {
      return Optional.of(reader.read(file));
    } catch (IOException e) {
      String cause = Files.isReadable(file) ? e.getMessage() : "permission denied";
      throw new IllegalArgumentException(file + " cannot be read: " + cause, e);
    }
  }
}
