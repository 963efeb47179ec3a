package io.shobu.bench.book;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.io.Resources;
import io.shobu.bench.cli.Main;
import io.shobu.bench.work.ProgressMeter;
import io.shobu.bench.work.ThreadRunner;
import io.shobu.book.Book;
import io.shobu.internal.book.BookFile;
import io.shobu.internal.book.BookGraph;
import io.shobu.internal.book.BookSearch;
import io.shobu.rules.Position;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class BookGrowthTest {
  private static final int NODES = 2000;

  /** The first turns, counting twins and images as one. */
  private static final int FIRST_TURNS = BookGraph.turnsBeyond(Position.start(), Set.of()).size();

  @TempDir Path folder;

  @Test
  void coversEveryFirstTurnAndThenGoesDeeper() throws Exception {
    List<BookSearch> searches = grow("a", null, 2 * FIRST_TURNS + 10, 3);

    Book book = Book.read(file("a"));
    assertThat(searches).hasSize(2 * FIRST_TURNS + 10);
    assertThat(book.turns(Position.start())).hasSize(FIRST_TURNS);
    assertThat(Position.start().legalTurns())
        .allMatch(turn -> !book.turns(Position.start().play(turn)).isEmpty());
    assertThat(book.size()).isGreaterThan(1 + FIRST_TURNS);
    assertThat(searches)
        .as("no two searches of a position find the same entry")
        .map(search -> search.position() + " " + search.position().play(search.turn()).canonical())
        .doesNotHaveDuplicates();
  }

  @Test
  void extendsAnEarlierBookAndLeavesItAlone() throws Exception {
    List<BookSearch> earlier = grow("a", null, 5, 1);

    assertThat(grow("b", file("a").toString(), 9, 2)).hasSize(9).startsWith(array(earlier));
    assertThat(grow("b", file("a").toString(), 11, 2)).hasSize(11).startsWith(array(earlier));
    assertThat(grow("b", null, 3, 1)).as("a smaller count drops nothing").hasSize(11);
    assertThat(BookFile.read(file("a"))).isEqualTo(earlier);
    assertThatThrownBy(() -> grow("a", file("b").toString(), 20, 1))
        .hasMessageContaining("did not grow from");
  }

  @Test
  void extendsTheBundledBook() throws Exception {
    List<BookSearch> bundled = BookFile.bundled();

    List<BookSearch> extended = grow("a", "bundled", bundled.size() + 2, 2);

    assertThat(extended).hasSize(bundled.size() + 2);
    assertThat(extended.subList(0, bundled.size())).isEqualTo(bundled);
  }

  @Test
  void byDefaultABookGrowsBeyondTheOneThatItExtends() throws Exception {
    try (BookGrowth growth =
        BookGrowth.open(folder.resolve("a"), "bundled", null, NODES, ProgressMeter.silent())) {
      assertThat(BookFile.bundled()).hasSizeGreaterThan(BookGrowth.USUAL_SEARCHES);
      assertThat(growth.isOvergrown()).isFalse();
      assertThat(growth.take(1)).isPresent();
    }
  }

  /** The release wrote it with {@code book --searches 110 --nodes 2000 --threads 1}. */
  @Test
  void aFolderOfTheFirstReleaseOpensWholeAndGrowsOn() throws Exception {
    byte[] stored = Resources.toByteArray(Resources.getResource(getClass(), "release-0.1.0.book"));
    Files.createFile(Files.createDirectory(folder.resolve("a")).resolve(".lock"));
    List<BookSearch> before = BookFile.read(Files.write(file("a"), stored));
    Book book = Book.read(file("a"));

    // All but the version at the front and the checksum at the end is written as it was.
    assertThat(BookFile.encode(before))
        .hasSameSizeAs(stored)
        .containsSequence(Arrays.copyOfRange(stored, 8, stored.length - 4));
    assertThat(before.stream().mapToLong(BookSearch::nodes).sum()).isEqualTo(142_110);
    assertThat(book.size()).isEqualTo(58);
    assertThat(book.turns(Position.start()).get(0).score().centiUnits()).isEqualTo(128);
    assertThat(grow("a", null, 113, 2)).hasSize(113).startsWith(array(before));
  }

  @Test
  void aDamagedBookIsRefusedAndKept() throws Exception {
    grow("a", null, 3, 1);
    byte[] bytes = Files.readAllBytes(file("a"));
    bytes[40] ^= 1;
    Files.write(file("a"), bytes);

    assertThatThrownBy(() -> grow("a", null, 9, 1)).hasMessageContaining("checksum");
    assertThatThrownBy(() -> grow("b", file("a").toString(), 9, 1))
        .hasMessageContaining("checksum");
    assertThat(file("a")).hasBinaryContent(bytes);
    assertThat(folder.resolve("b")).doesNotExist();
  }

  @Test
  @Timeout(300)
  @Tag("slow")
  void aKilledRunLosesNothingAndKeepsOthersOutUntilThen() throws Exception {
    Process run =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "book",
                "--out=" + folder.resolve("a"),
                "--nodes=" + NODES)
            .redirectErrorStream(true)
            .redirectOutput(Redirect.DISCARD)
            .start();
    List<BookSearch> seen = List.of();
    try {
      while (seen.size() < 5) {
        assertThat(run.waitFor(20, TimeUnit.MILLISECONDS)).as("the run has ended").isFalse();
        seen = Files.exists(file("a")) ? BookFile.read(file("a")) : seen;
      }
      assertThatThrownBy(() -> grow("a", null, 9, 1)).hasMessageContaining("in use");
    } finally {
      run.destroyForcibly().waitFor();
    }
    List<BookSearch> left = BookFile.read(file("a"));

    assertThat(left).startsWith(array(seen));
    assertThat(grow("a", null, left.size() + 3, 2))
        .hasSize(left.size() + 3)
        .startsWith(array(left));
  }

  private List<BookSearch> grow(String name, String earlier, int searches, int threads)
      throws Exception {
    try (BookGrowth growth =
        BookGrowth.open(folder.resolve(name), earlier, searches, NODES, ProgressMeter.silent())) {
      new ThreadRunner(threads).run(growth);
    }
    return BookFile.read(file(name));
  }

  private Path file(String name) {
    return folder.resolve(name).resolve("shobu.book");
  }

  private static BookSearch[] array(List<BookSearch> searches) {
    return searches.toArray(BookSearch[]::new);
  }
}
