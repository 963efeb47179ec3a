package io.shobu.protocol.ugi;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableSet;
import io.shobu.search.Network;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads the network that the {@code EvalFile} option names. */
final class EvalFile {
  static final String BUNDLED = "<bundled>";

  /** UCI clients send {@code <empty>} for a field that was cleared. */
  private static final ImmutableSet<String> NO_FILE = ImmutableSet.of(BUNDLED, "<empty>", "");

  private EvalFile() {}

  static Network read(String value) {
    // File managers copy a path with quotes around it.
    String name = CharMatcher.is('"').trimFrom(value);
    if (NO_FILE.contains(name)) {
      return Network.bundled();
    }
    Path file = Path.of(name);
    if (!Files.isRegularFile(file)) {
      throw new IllegalArgumentException("there is no file " + file.toAbsolutePath());
    }
    try {
      return Network.read(file);
    } catch (IOException e) {
      String cause = Files.isReadable(file) ? e.getMessage() : "permission denied";
      throw new IllegalArgumentException(file + " cannot be read: " + cause, e);
    }
  }
}
