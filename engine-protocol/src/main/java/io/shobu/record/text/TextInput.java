package io.shobu.record.text;

import com.fasterxml.jackson.core.JsonFactory;
import java.io.IOException;
import java.io.Reader;

/** Turns a file's bytes into text. */
public final class TextInput {
  /** Without a table of names, Jackson decodes all its input through a plain reader. */
  private static final JsonFactory DECODER =
      JsonFactory.builder().disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES).build();

  private TextInput() {}

  /** Reads UTF-8 or UTF-16, without the byte order mark. Other bytes become U+FFFD. */
  public static Reader reader(byte[] bytes) throws IOException {
    return (Reader) DECODER.createParser(bytes).getInputSource();
  }
}
