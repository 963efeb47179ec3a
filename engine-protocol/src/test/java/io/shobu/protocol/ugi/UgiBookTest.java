package io.shobu.protocol.ugi;

import static org.assertj.core.api.Assertions.assertThat;

import io.shobu.book.Book;
import io.shobu.book.BookTurn;
import io.shobu.protocol.Positions;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Turn;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** OwnBook and BookFile. */
class UgiBookTest extends UgiFixture {
  private static final String ON = "setoption name OwnBook value true";
  private static final String BOOK = "info string book ";

  @TempDir Path folder;

  @Test
  void isOffUntilAskedFor() {
    assertThat(repliesTo("ugi")).contains("option name OwnBook type check default false");
    assertSearched(search("go depth 1"));
    assertFromBook(search(ON, "go depth 1"));
    assertSearched(search("setoption name OwnBook value false", "go depth 1"));
  }

  @Test
  void answersAtOnceWithTheTurnThatTheSeedChooses() {
    Set<String> turns = new HashSet<>();
    for (int seed = 0; seed < 8; seed++) {
      Turn turn = Book.bundled().choose(Game.start(), seed).orElseThrow().turn();

      List<String> lines = search(ON, "setoption name Seed value " + seed, "go movetime 99999999");

      assertThat(lines).hasSize(3).endsWith("bestmove " + turn);
      assertThat(lines.get(0)).contains(" score cp ", " nodes 0 ", " pv " + turn);
      assertThat(lines.get(1)).startsWith(BOOK + turn);
      turns.add(lines.get(2));
    }
    assertThat(turns).hasSizeGreaterThan(1);
  }

  @Test
  void rivalsAnalysisAndUnknownPositionsAreSearched() {
    client.send(ON);
    assertSearched(search("go infinite", "stop"));
    assertSearched(search("go mate 1"));
    assertSearched(search("go depth 1 searchmoves 0a1a2:1b1b2"));
    assertSearched(search("setoption name Level value 3", "go depth 1"));
    assertSearched(
        search("setoption name Level value 0", "position fen " + Positions.WIDEST, "go depth 1"));
  }

  @Test
  void givesAsManyLinesAsMultiPvAsksForOrSearches() {
    List<BookTurn> best = Book.bundled().turns(Position.start());

    List<String> lines = search(ON, "setoption name MultiPV value 3", "go depth 3");

    assertFromBook(lines);
    assertThat(lines).hasSize(5).endsWith("bestmove " + best.get(0).turn());
    for (int i = 0; i < 3; i++) {
      assertThat(lines.get(i))
          .contains(" multipv " + (i + 1) + " score cp " + best.get(i).score().centiUnits() + " ")
          .contains(" pv " + best.get(i).turn());
    }
    assertSearched(search("setoption name MultiPV value " + (best.size() + 1), "go depth 1"));
  }

  @Test
  void searchesWhereTheTurnLimitComesBeforeTheBooksScore() {
    assertSearched(search(ON, "setoption name MaxTurns value 2", "go depth 1"));
    assertSearched(search("setoption name MultiPV value 2", "go depth 1"));
    assertFromBook(search("setoption name MaxTurns value 0", "go depth 1"));
  }

  @Test
  void whilePonderingItWaitsForTheHit() {
    client.send(ON, "setoption name Ponder value true", "go ponder movetime 99999999");
    client.until(BOOK);

    assertThat(repliesTo()).isEmpty();
    assertThat(search("ponderhit")).singleElement().asString().matches("bestmove \\S+ ponder \\S+");
  }

  @Test
  void aFileReplacesTheBundledBookUnlessItIsDamaged() throws IOException {
    byte[] empty = HexFormat.of().parseHex("5348424b0000000100000000a753d5ce");
    Path file = Files.write(folder.resolve("my own.book"), empty);
    Path damaged = Files.write(folder.resolve("damaged.book"), Arrays.copyOf(empty, 17));

    assertThat(repliesTo(ON, "setoption name BookFile value \"" + file + "\"")).isEmpty();
    assertThat(repliesTo("setoption name BookFile value " + damaged))
        .singleElement()
        .asString()
        .startsWith(ERROR)
        .contains("BookFile stays as it was", "checksum");
    assertSearched(search("go depth 1"));
    assertFromBook(search("setoption name BookFile value <empty>", "go depth 1"));
  }

  private static void assertFromBook(List<String> lines) {
    assertThat(lines).anyMatch(line -> line.startsWith(BOOK));
  }

  private static void assertSearched(List<String> lines) {
    assertThat(lines).noneMatch(line -> line.startsWith(BOOK) || line.startsWith(ERROR));
  }
}
