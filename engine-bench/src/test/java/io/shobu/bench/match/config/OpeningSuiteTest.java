package io.shobu.bench.match.config;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.shobu.rules.Game;
import io.shobu.rules.Position;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OpeningSuiteTest {
  private static final String SFEN =
      "WWWW/4/B3/1BBB|WWWW/4/1B2/B1BB|WWWW/4/4/BBBB|WWWW/4/4/BBBB w 0";
  private static final String LINE =
      "w wwww____b____bbb wwww_____b__b_bb wwww________bbbb wwww________bbbb";

  @TempDir Path folder;

  private OpeningSuite read(String text, Charset charset) throws IOException {
    return OpeningSuite.read(Files.write(folder.resolve("book"), text.getBytes(charset)));
  }

  @Test
  void theBuiltInBookIsShuffledByTheSeedAlone() {
    OpeningSuite book = OpeningSuite.standard();

    assertThat(book.positions()).hasSizeGreaterThanOrEqualTo(500).doesNotHaveDuplicates();
    assertThat(book.shuffled(1))
        .isEqualTo(book.shuffled(1))
        .isNotEqualTo(book.shuffled(2))
        .containsExactlyInAnyOrderElementsOf(book.positions());
  }

  @Test
  void readsBooksAsPeopleSaveThem() throws IOException {
    String clean = read(SFEN + "\n" + SFEN + "\n", UTF_8).fingerprint();
    for (String text :
        List.of(
            "\uFEFF" + SFEN + "\r\n\r\n" + LINE,
            "\uFEFFMy book, 3/4/2026\n\n# two\n  " + LINE + " # first\n\"" + SFEN + "\"; 0.12\n")) {
      for (Charset charset : List.of(UTF_8, UTF_16LE)) {
        OpeningSuite book = read(text, charset);

        assertThat(book.positions()).containsExactly(Position.parse(SFEN), Position.parse(SFEN));
        assertThat(book.fingerprint()).isEqualTo(clean);
        assertThat(book.notices()).hasSize(text.contains("My book") ? 1 : 0);
      }
    }
  }

  @Test
  void anOlderEncodingIsNamed() throws IOException {
    OpeningSuite suite = read("Zoë: " + SFEN, Charset.forName("windows-1252"));

    assertThat(suite.named(SFEN).orElseThrow().name()).isEqualTo("Zoë");
    assertThat(suite.notices()).singleElement().asString().contains("taken for windows-1252");
  }

  @Test
  void anOpeningMayBeTurns() throws IOException {
    assertThat(read("Calm: 0b1b2:1c1c2\n" + SFEN, UTF_8).positions())
        .containsExactly(Game.parse("startpos moves 0b1b2:1c1c2").position(), Position.parse(SFEN));
  }

  @Test
  void openingsKeepTheirNamesAndTurns() throws IOException {
    OpeningSuite suite = read("Calm: 0b1b2:1c1c2\n" + SFEN, UTF_8);
    Game calm = Game.parse("startpos moves 0b1b2:1c1c2");

    assertThat(suite.positions()).containsExactly(calm.position(), Position.parse(SFEN));
    assertThat(suite.named(calm.position().toString()))
        .contains(new OpeningSuite.Opening("Calm", calm));
    assertThat(suite.named(Position.parse(SFEN).toString())).isEmpty();
  }

  @Test
  void namesTheLineAndTheCause() {
    assertRefused(SFEN.replace("1BBB", "BBB"), "line 1: rank 1 of board 0");
    assertRefused(SFEN + "\n\nchapter two: 0a1a2", "line 3: ");
    assertRefused(LINE.substring(0, 40), "line 1: ");
    assertRefused(SFEN.replace("B3/1BBB", "4/4"), "line 1: the game is already over");
    assertRefused(SFEN.replace("w 0", "w 2147483647"), "turn counter can be at most");
    assertRefused("Title\n\n", "holds no openings");
  }

  @Test
  void refusesAHugeFile() throws IOException {
    Path huge = folder.resolve("huge");
    try (RandomAccessFile file = new RandomAccessFile(huge.toFile(), "rw")) {
      file.setLength(1L << 30);
    }

    assertThatIllegalArgumentException()
        .isThrownBy(() -> OpeningSuite.read(huge))
        .withMessageContaining("larger than 32 MiB");
  }

  private void assertRefused(String text, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> read(text, UTF_8))
        .withMessageContaining(cause);
  }
}
