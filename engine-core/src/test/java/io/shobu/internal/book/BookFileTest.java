package io.shobu.internal.book;

import static io.shobu.testing.BookSearches.found;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.shobu.internal.search.Scores;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BookFileTest {
  private static final List<BookSearch> SEARCHES =
      List.of(found("0a1a2:1b1b2", 312), found("0a1a2:1b1b2 2a4a3:3a4a3", Scores.lossAt(8)));

  /** {@link #SEARCHES} as the first version wrote them. */
  private static final String VERSION_1 =
      "5348424b0000000100000002"
          + "8888888888888888111111111111111100013805000003e8000000010165c3"
          + "88888888488884881111111111111111018ad805000003e800000001012b3c"
          + "89296a1a";

  @TempDir Path folder;

  @Test
  void theFirstVersionIsReadAndItsLayoutKept() throws IOException {
    Path file = Files.write(folder.resolve("a.book"), HexFormat.of().parseHex(VERSION_1));

    assertThat(HexFormat.of().formatHex(BookFile.encode(SEARCHES)))
        .hasSameSizeAs(VERSION_1)
        .startsWith("5348424b00000002" + VERSION_1.substring(16, VERSION_1.length() - 8));
    assertThat(BookFile.read(file)).isEqualTo(SEARCHES);
  }

  @Test
  void everyFlippedBitAndEveryWrongLengthIsRefused() {
    byte[] bytes = BookFile.encode(SEARCHES);
    for (int bit = 0; bit < 8 * bytes.length; bit++) {
      byte[] flipped = bytes.clone();
      flipped[bit / 8] ^= (byte) (1 << bit % 8);
      assertRefused(flipped, bit < 32 ? "not a Shobu Engine book" : "damaged");
    }
    for (int length = 0; length < bytes.length + 9; length++) {
      if (length != bytes.length) {
        assertRefused(Arrays.copyOf(bytes, length), length < 16 ? "not a" : "cut short");
      }
    }
  }

  /** A right checksum vouches for nothing else: what is accepted must still make a graph. */
  @Property(seed = "152", tries = 1500)
  void damageUnderARightChecksumIsRefusedOrHarmless(@ForAll long seed) {
    Random random = new Random(seed);
    byte[] bytes = BookFile.encode(SEARCHES);
    int end = bytes.length - Integer.BYTES;
    bytes[8 + random.nextInt(end - 8)] = (byte) random.nextInt(256);
    CRC32 crc = new CRC32();
    crc.update(bytes, 0, end);
    ByteBuffer.wrap(bytes).putInt(end, (int) crc.getValue());

    List<BookSearch> read;
    try {
      read = BookFile.decode(bytes, "a.book");
    } catch (IllegalArgumentException e) {
      assertThat(e).hasMessageStartingWith("a.book: the book is damaged: ");
      return;
    }
    assertThat(new BookGraph(read).size()).isEqualTo(2);
  }

  @Test
  void aLaterVersionAndAFolderAreNamed() {
    byte[] later = BookFile.encode(SEARCHES);
    later[7] = 3;

    assertRefused(later, "version 3");
    assertThatThrownBy(() -> BookFile.read(folder)).hasMessageContaining("is not a file");
  }

  private static void assertRefused(byte[] bytes, String cause) {
    assertThatThrownBy(() -> BookFile.decode(bytes, "a.book"))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageStartingWith("a.book: ")
        .hasMessageContaining(cause);
  }
}
