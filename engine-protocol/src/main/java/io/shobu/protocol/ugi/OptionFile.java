package io.shobu.protocol.ugi;

import static io.shobu.BadInputException.checkInput;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableSet;
import io.shobu.BadInputException;
import java.io.File;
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
    // Unlike a Path, a File takes any name.
    File named = new File(name);
    checkInput(named.isFile(), "there is no file %s", named.getAbsolutePath());
    Path file = named.toPath();
    try {
      return Optional.of(reader.read(file));
    } catch (IOException e) {
      String cause = Files.isReadable(file) ? e.getMessage() : "permission denied";
      throw new BadInputException(file + " cannot be read: " + cause, e);
    }
  }
}
