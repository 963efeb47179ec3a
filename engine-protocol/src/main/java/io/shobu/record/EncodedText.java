package io.shobu.record;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Utf8;
import java.io.ByteArrayInputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;

/** A file's bytes as text, decoded piece by piece so that no second copy fills the heap. */
final class EncodedText {
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  private final byte[] bytes;
  private final int start;
  private final Charset charset;

  private EncodedText(byte[] bytes, int start, Charset charset) {
    this.bytes = bytes;
    this.start = start;
    this.charset = charset;
  }

  /** UTF-8, unless a byte order mark says UTF-16, as Windows tools often do. */
  static EncodedText of(byte[] bytes) {
    for (Charset charset : List.of(UTF_8, UTF_16LE, UTF_16BE)) {
      byte[] mark = BYTE_ORDER_MARK.getBytes(charset);
      if (Arrays.equals(mark, Arrays.copyOf(bytes, mark.length))) {
        return new EncodedText(bytes, mark.length, charset);
      }
    }
    return new EncodedText(bytes, 0, UTF_8);
  }

  /** A reader that throws at bytes that are not in the encoding. */
  Reader strict() {
    return new InputStreamReader(stream(), charset.newDecoder());
  }

  /** A reader for plain text, where unmarked bytes that are not UTF-8 are Windows-1252. */
  Reader forgiving() {
    boolean legacy = start == 0 && !Utf8.isWellFormed(bytes);
    return new InputStreamReader(stream(), legacy ? Charset.forName("windows-1252") : charset);
  }

  private ByteArrayInputStream stream() {
    return new ByteArrayInputStream(bytes, start, bytes.length - start);
  }
}
