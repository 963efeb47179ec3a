package io.shobu.protocol.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

class LineReaderTest {
  @Property(seed = "31", tries = 100)
  void linesAreTheSameHoweverTheBytesArrive(
      @ForAll @Size(max = 10) List<@Chars({'a', ' ', 'é', '石', '\0'}) String> lines,
      @ForAll boolean crlf,
      @ForAll @IntRange(min = 1, max = 20) int bytesAtOnce)
      throws IOException {
    StringBuilder text = new StringBuilder();
    lines.forEach(line -> text.append(line).append(crlf ? "\r\n" : "\n"));
    LineReader reader = reader(text.toString(), bytesAtOnce);

    for (String line : lines) {
      assertThat(reader.peek().text()).isEqualTo(line);
      assertThat(reader.next().text()).isEqualTo(line);
      assertThat(reader.finishLine()).isTrue();
    }
    assertThat(reader.next()).isNull();
  }

  @Example
  void theLimitIsExactAndDoesNotCountTheLineEnd() throws IOException {
    String longest = "x".repeat(LineReader.MAX_BYTES);
    for (int bytesAtOnce : new int[] {1, 8192}) {
      LineReader reader =
          reader(longest + "\r\n" + longest + "x\n" + longest + "\rx\nlast", bytesAtOnce);

      assertThat(reader.next().tooLong()).isFalse();
      assertThat(reader.next().tooLong()).isTrue();
      assertThat(reader.next().tooLong()).isTrue();
      assertThat(reader.next().text()).isEqualTo("last");
      assertThat(reader.finishLine()).isFalse();
    }
  }

  private static LineReader reader(String text, int bytesAtOnce) {
    return new LineReader(
        new ByteArrayInputStream(text.getBytes(UTF_8)) {
          @Override
          public synchronized int read(byte[] buffer, int offset, int length) {
            return super.read(buffer, offset, Math.min(length, bytesAtOnce));
          }
        });
  }
}
