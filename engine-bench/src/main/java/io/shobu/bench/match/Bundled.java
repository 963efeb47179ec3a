package io.shobu.bench.match;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;

/** This package's resource files. */
final class Bundled {
  private Bundled() {}

  /** With LF line ends, as a browser sees them when it checks the script's hash. */
  static String text(String name) {
    try {
      return Resources.toString(Resources.getResource(Bundled.class, name), UTF_8)
          .replace("\r\n", "\n");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
