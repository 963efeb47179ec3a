package io.shobu.bench.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;

/** Resource files, and the Mustache templates among them. */
public final class BundledText {
  private BundledText() {}

  /** A file beside a class, with LF line ends, as a browser sees them when it checks a hash. */
  public static String read(Class<?> owner, String name) {
    try {
      return Resources.toString(Resources.getResource(owner, name), UTF_8).replace("\r\n", "\n");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The template NAME.mustache beside a class. It escapes its values as HTML. */
  public static Template template(Class<?> owner, String name) {
    return compiler(owner).compile(read(owner, name + ".mustache"));
  }

  /** What compiles the templates beside a class. */
  public static Mustache.Compiler compiler(Class<?> owner) {
    return Mustache.compiler()
        .emptyStringIsFalse(true)
        .zeroIsFalse(true)
        .withLoader(part -> new StringReader(read(owner, part + ".mustache")));
  }
}
