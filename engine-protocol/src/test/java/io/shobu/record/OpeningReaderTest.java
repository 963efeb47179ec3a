package io.shobu.record;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.shobu.record.text.OpeningReader;
import io.shobu.rules.Game;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OpeningReaderTest {
  private static final String TURNS = "0a1a2:1b1b2 2a4a3:3b4b3";

  private final List<Game> openings = new ArrayList<>();
  private final List<String> names = new ArrayList<>();

  private List<String> read(String text) throws IOException {
    return OpeningReader.read(
        text,
        (name, game) -> {
          names.add(name);
          openings.add(game);
        });
  }

  private List<String> readInput(String name) throws IOException {
    return read(new String(Samples.fixture("inputs/" + name), UTF_8));
  }

  @Test
  void keepsTheOpeningsThatAreTurns() throws IOException {
    assertThat(readInput("book-with-turns.txt")).isEmpty();
    assertThat(readInput("book-bare-turns.txt")).isEmpty();

    assertThat(openings)
        .containsExactly(
            Game.parse("startpos moves 0b1b2:1c1c2 2b4b3:3c4c3"),
            Game.parse("WWWW/4/B3/1BBB|WWWW/4/1B2/B1BB|WWWW/4/4/BBBB|WWWW/4/4/BBBB w 1"),
            Samples.OPENING,
            Game.parse("startpos moves 0a1a3:1b1b3 2a4a3:3b4b3"),
            Game.parse("WWW1/2BW/3B/1B1B|WWWW/4/2B1/B1BB|WWWW/4/4/BBBB|WWW1/3B/4/B1BB w 3"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Edge opening: " + TURNS,
        "Edge\t" + TURNS + " # 0c1c2:1c1c2",
        "B2;startpos moves " + TURNS + ";0.12",
        "\"Edge, slow\",\"" + TURNS + "\"",
        "7. " + TURNS,
        "Edge 1. 0a1a2:1b1b2! {calm} 2. 2a4a3:3b4b3",
        "0a1a2:1b1b2, 2a4a3:3b4b3, level",
        "0a1a2:1b1b2; 2a4a3:3b4b3",
        "startpos 1,0a1a2:1b1b2,2,2a4a3:3b4b3",
        "#3 is gone\n" + TURNS
      })
  void readsAnOpeningWithANameOrARemark(String line) throws IOException {
    assertThat(read(line + "\n" + line)).isEmpty();
    assertThat(openings).containsExactly(Samples.OPENING, Samples.OPENING);
  }

  @ParameterizedTest
  @CsvSource({
    "book-hash-in-name.txt, Line #1/Line #2/Flank, 2 2 1",
    "book-headings.txt, Quiet lines/Flank lines, 2 2",
    "book-with-headers.txt, /, 2 2",
    "book-best-turn-after-semicolon.txt, '', 0"
  })
  void openingsKeepTheirNamesAndEveryTurn(String file, String expected, String lengths)
      throws IOException {
    readInput(file);

    assertThat(String.join("/", names)).isEqualTo(expected);
    assertThat(openings).map(game -> "" + game.length()).containsExactly(lengths.split(" "));
  }

  @Test
  void aNameIsInFrontOrInATagOrAbove() throws IOException {
    read(
        """
        Edges
        1. startpos
        "Edge, slow",startpos
        3. startpos

        startpos
        [Event "Cup"] [Opening "Centre"]
        1. 0a1a2:1b1b2 (0d1d2:1d1d2)
        2a4a3:3b4b3 *
        """);

    assertThat(names).containsExactly("Edges", "Edge, slow", "Edges", "", "Centre");
    assertThat(openings).last().isEqualTo(Samples.OPENING);
  }

  @ParameterizedTest
  @ValueSource(strings = {TURNS + ";0d1d2:1d1d2", "startpos moves " + TURNS + "; 0d1d2:1d1d2"})
  void aTurnAfterTheOpeningsSemicolonIsARemark(String line) throws IOException {
    assertThat(read(line))
        .singleElement()
        .asString()
        .contains("'0d1d2:1d1d2' is taken for a remark");
    assertThat(openings).containsExactly(Samples.OPENING);
  }

  @Test
  void aTagOnTopNeverJoinsTheLinesBelowIt() throws IOException {
    assertThatThrownBy(() -> read("[Event \"List\"]\n1. " + TURNS + "\n0d1d2:1d1d2"))
        .hasMessageContaining("must end with *");

    read("[Event \"List\"]\n" + TURNS + "\n" + TURNS + ";12");
    assertThat(openings).containsExactly(Samples.OPENING, Samples.OPENING);
  }

  /** A tilde stands for the end of a line. */
  @ParameterizedTest
  @CsvSource({
    "1. 0a1a2:1b1b2~2. 0a1a3:1b1b3~3. 0d1d2:1d1d2, 1 1 1",
    "1. " + TURNS + "~2. 0d1d2:1d1d2 2d4d3:3d4d3~3. " + TURNS + ", 2 2 2",
    "1. " + TURNS + "~1. 0d1d2:1d1d2 *, 2 1",
    "1. " + TURNS + "~startpos, 2 0",
    "1. " + TURNS + "~Flank: 0d1d2:1d1d2, 2 1",
    "White resigns~" + TURNS + ", 2",
    "1. " + TURNS + "~2. 0d1d2:1d1d2 *, 3"
  })
  void tagsAreATitleUnlessTheLinesBelowMakeOneGame(String lines, String lengths)
      throws IOException {
    read("[Event \"List\"]\n" + lines.replace('~', '\n'));

    assertThat(openings).map(game -> "" + game.length()).containsExactly(lengths.split(" "));
  }

  @Test
  void aSlipInPgnDoesNotMakeItAList() {
    String game = "[Event \"Cup\"]\n1. " + TURNS + "\n2. " + TURNS + " *\n";

    assertThatThrownBy(() -> read(game + game)).hasMessageStartingWith("line 3: turn 3 ");
  }

  @Test
  void namesTitlesAndTurnsThatItPassesOver() throws IOException {
    assertThat(read("My book\n\nname,sfen\nstartpos; bm 0a1a2:1b1b2\nstartpos; bm 0a1a3:1b1b3"))
        .satisfiesExactly(
            notice -> assertThat(notice).isEqualTo("line 1: 'My book' is taken for a title"),
            notice -> assertThat(notice).isEqualTo("line 3: 'name,sfen' is taken for a title"),
            notice -> assertThat(notice).startsWith("line 4: ").contains("taken for a remark"));
    assertThat(openings).containsExactly(Game.start(), Game.start());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "0a1a2 1b1b",
        "startpos bm 0a1a2:1b1b2",
        "[Event \"Edge] startpos",
        "Edge: 0a1a2;1b1b2",
        "0a1a2:1b1b2 0a2a3:1b2b3",
        "0a1 a2:1b1b2 " + TURNS,
        "0a1a2:1b1b2, 2a4-3b4"
      })
  void aMistypedOpeningIsNeitherATitleNorAName(String line) {
    assertThatThrownBy(() -> read(line + "\n" + TURNS)).hasMessageStartingWith("line 1: ");
  }
}
