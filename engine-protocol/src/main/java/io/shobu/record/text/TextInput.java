package io.shobu.record.text;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.google.common.base.Utf8;
import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Bytes;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import org.mozilla.universalchardet.UniversalDetector;

/** A file's bytes as text, in whatever encoding they are. */
public record TextInput(Reader text, Charset charset) {
  /** What a decoder gives for bytes that mean nothing in its encoding. */
  private static final CharMatcher MISREAD =
      CharMatcher.inRange('\u0080', '\u009F').or(CharMatcher.is('\uFFFD'));

  public static TextInput of(byte[] bytes) throws IOException {
    Charset charset = charsetOf(bytes, bytes.length);
    return new TextInput(new InputStreamReader(new ByteArrayInputStream(bytes), charset), charset);
  }

  /** The head of a long stream tells its encoding, and later bytes that do not fit it throw. */
  public static TextInput of(byte[] head, InputStream rest) throws IOException {
    Charset charset = charsetOf(head, Bytes.lastIndexOf(head, (byte) '\n') + 1);
    InputStream all = new SequenceInputStream(new ByteArrayInputStream(head), rest);
    return new TextInput(new InputStreamReader(all, charset.newDecoder()), charset);
  }

  /** A few accented letters cannot tell the older encodings apart, so the guess is named. */
  public ImmutableList<String> notices() {
    return charset.name().startsWith("UTF")
        ? ImmutableList.of()
        : ImmutableList.of(
            "the text is taken for " + charset + "; if a name looks wrong, save it as UTF-8");
  }

  /**
   * The detector is asked only where the bytes leave doubt. It knows no UTF-16 without a byte order
   * mark, and takes some UTF-8 and Windows-1252 for Chinese, which would swallow braces and digits.
   */
  private static Charset charsetOf(byte[] bytes, int length) throws IOException {
    if (bytes.length > 1 && (bytes[0] == 0) != (bytes[1] == 0)) {
      return bytes[0] == 0 ? UTF_16BE : UTF_16LE;
    }
    if (Utf8.isWellFormed(bytes, 0, length)) {
      return UTF_8;
    }
    String guess = UniversalDetector.detectCharset(new ByteArrayInputStream(bytes));
    boolean fits =
        guess != null
            && Charset.isSupported(guess)
            && (guess.startsWith("UTF")
                || MISREAD.matchesNoneOf(new String(bytes, 0, length, guess)));
    return Charset.forName(fits ? guess : "windows-1252");
  }
}
