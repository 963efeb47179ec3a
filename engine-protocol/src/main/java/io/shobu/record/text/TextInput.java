package io.shobu.record.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Utf8;
import com.google.common.primitives.Bytes;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import org.mozilla.universalchardet.UniversalDetector;

/** Turns a file's bytes into text, in whatever encoding they are. */
public final class TextInput {
  private TextInput() {}

  public static Reader reader(byte[] bytes) throws IOException {
    return new InputStreamReader(new ByteArrayInputStream(bytes), charset(bytes, bytes.length));
  }

  /** The head of a long stream tells its encoding, and later bytes that do not fit it throw. */
  public static Reader reader(byte[] head, InputStream rest) throws IOException {
    int wholeLines = Bytes.lastIndexOf(head, (byte) '\n') + 1;
    InputStream all = new SequenceInputStream(new ByteArrayInputStream(head), rest);
    return new InputStreamReader(all, charset(head, wholeLines).newDecoder());
  }

  /** The detector takes some UTF-8 for Chinese, such as a row of one accented letter. */
  private static Charset charset(byte[] bytes, int length) throws IOException {
    String name =
        Utf8.isWellFormed(bytes, 0, length)
            ? null
            : UniversalDetector.detectCharset(new ByteArrayInputStream(bytes));
    return name == null || !Charset.isSupported(name) ? UTF_8 : Charset.forName(name);
  }
}
