package io.shobu.record;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.primitives.Bytes;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CollectionsTest {
  private static final String GOOD = "[Event \"Good\"]\n\n1. 0a1a2:1b1b2 *\n\n";

  /** Each game, or its error's message. */
  private static List<Object> readAll(InputStream in) throws IOException {
    List<Object> games = new ArrayList<>();
    try (SavedGameReader reader = SavedGames.readAll(in, "all")) {
      while (reader.hasNext()) {
        try {
          games.add(reader.next());
        } catch (SavedGameException e) {
          games.add(e.getMessage());
        }
      }
    }
    return games;
  }

  private static List<Object> readAll(byte[] file) throws IOException {
    return readAll(new ByteArrayInputStream(file));
  }

  private static byte[] write(List<SavedGame> games) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    SavedGames.writeAll(games.iterator(), out);
    return out.toByteArray();
  }

  @Property(seed = "44", tries = 15)
  void anyGamesReadBack(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    List<SavedGame> games =
        Stream.generate(() -> Samples.randomSavedGame(random)).limit(random.nextInt(4)).toList();

    assertThat(readAll(write(games))).isEqualTo(games);
  }

  @Test
  void readsAStrangersTwoGamesButNotAsOne() throws IOException {
    assertThat(readAll(Samples.fixture("inputs/games-two-with-headers.txt")))
        .map(SavedGame.class::cast)
        .allMatch(saved -> saved.game().equals(Samples.FOUR_TURNS))
        .map(saved -> saved.eventName().orElseThrow() + " " + saved.comments().get(0).text())
        .containsExactly("One 1-0", "Two 0-1");
    assertThatThrownBy(() -> Samples.input("games-two-with-headers.txt"))
        .hasMessageContaining("line 5: a second game starts here");
  }

  @Test
  void aTitleBelongsToTheGameBelowIt() throws IOException {
    String text = "One\n0a1a2:1b1b2 * {over}\n\nTwo\n1. 0a1a2:1b1b2 *\n# The last word";

    assertThat(readAll(text.getBytes(UTF_8)))
        .map(SavedGame.class::cast)
        .map(saved -> saved.comment().orElseThrow() + " " + saved.comments().get(0).text())
        .containsExactly("One over", "Two The last word");
  }

  @Test
  void tagsAndAResultAreAGameOfNoTurns() throws IOException {
    String text = "[Event \"Bye\"]\nWhite resigns {before 0a1a2:1b1b2}\n# or 0a1a3:1b1b3\n" + GOOD;

    assertThat(readAll(text.getBytes(UTF_8)))
        .map(SavedGame.class::cast)
        .map(saved -> saved.game().length() + " " + saved.result())
        .containsExactly("0 Black wins by resignation", "1 Unfinished");
  }

  @Test
  void filesMayBeJoined() throws IOException {
    SavedGame saved = SavedGame.builder(Samples.OPENING).playerName(Side.BLACK, "A").build();
    byte[] text = SavedGames.toBytes(saved, GameFormat.TEXT);
    byte[] pgn = SavedGames.toBytes(saved, GameFormat.PGN);

    assertThat(readAll(Bytes.concat(text, text, pgn, pgn, text))).hasSize(5).containsOnly(saved);
  }

  /** A tilde stands for the end of a line. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '>',
      quoteCharacter = '`',
      textBlock =
          """
          [Event "Bad"]~1. 0a1a2:1b1b2 0a2a3:1b2b3 2. 0d1d2:1d1d2 * > line 6: turn 2 (index 1)
          [Event "Bad"]~1. 0a1a2:1b1b2 {open * > line 6: the { of a comment has no }
          [Event "Bad"]~1. 0a1a2:1b1b2 (0d1d2:1d1d2 > line 6: the ( of a variation has no )
          [Event "Bad 1. 0a1a2:1b1b2~2a4a3:3b4b3 * > line 5: the tag
          [Event "Bad"]~\033[0m 0a1a2:1b1b2 * > line 6: control character
          [Outcome "Black wins by the rules"]~0a1a2:1b1b2 * > line 5: the result says
          """)
  void aBadGameIsNamedAndHidesNoOther(String bad, String fault) throws IOException {
    List<Object> games = readAll((GOOD + bad.replace('~', '\n') + "\n" + GOOD).getBytes(UTF_8));

    assertThat(games).hasSize(3);
    assertThat(games.get(1)).asString().startsWith("all: game 2: " + fault);
    assertThat(games.get(2)).isEqualTo(games.get(0)).isEqualTo(SavedGames.parse(GOOD));
  }

  @Test
  void aFileCutShortAnywhereIsNoticed() throws IOException {
    SavedGame saved = SavedGame.builder(Samples.OPENING).addComment(0, "calm").build();
    for (byte[] file :
        List.of(write(List.of(saved, saved)), SavedGames.toBytes(saved, GameFormat.TEXT))) {
      for (int length = 0; length < file.length - "\n".length(); length++) {
        byte[] cut = Arrays.copyOf(file, length);

        assertThat(readAll(cut)).as("%s bytes", length).last().isInstanceOf(String.class);
        assertThatThrownBy(() -> SavedGames.read(cut, "cut"))
            .isInstanceOf(SavedGameException.class);
      }
    }
  }

  @Test
  void everyResultIsWrittenInWordsAndReadsBack() {
    Position start = Position.start();
    Game last =
        Game.from(
            Position.of(
                start.bits(Side.BLACK), start.bits(Side.WHITE), Side.BLACK, Integer.MAX_VALUE));
    List<String> tags = new ArrayList<>();
    for (GameResult result : GameResult.all()) {
      if (result.reason() != GameResult.Reason.RULES) {
        String pgn = Samples.text(SavedGame.builder(last).result(result).build(), GameFormat.PGN);
        assertThat(SavedGames.parse(pgn).result()).isEqualTo(result);
        tags.add(
            pgn.replaceAll("(?m)^\\[(?:Result|Outcome) \"(.*)\"]|.*", "$1")
                .strip()
                .replace("\n\n", " "));
      }
    }

    assertThat(tags)
        .containsExactly(
            "0-1 Black wins by resignation",
            "1-0 White wins by resignation",
            "0-1 Black wins by timeout",
            "1-0 White wins by timeout",
            "1/2-1/2 Draw by agreement",
            "0-1 Black wins by adjudication",
            "1-0 White wins by adjudication",
            "1/2-1/2 Draw by adjudication",
            "*",
            "* Abandoned",
            "* Stopped at the turn counter's limit");
  }

  @Test
  void anEndlessStreamThatIsNotTextIsGivenUp() throws IOException {
    InputStream zeros =
        new InputStream() {
          @Override
          public int read() {
            return 0;
          }
        };

    assertThat(readAll(zeros)).hasSize(2).last().asString().contains("this is not text");
  }

  @Test
  void aLateByteOfAnotherEncodingIsNotGarbledInSilence() throws IOException {
    String text = (GOOD + " ".repeat(600_000)).repeat(2) + GOOD.replace("Good", "Zoë");

    assertThat(readAll(text.getBytes(ISO_8859_1))).last().asString().contains("as UTF-8");
    assertThat(readAll(text.getBytes(UTF_8))).last().asString().contains("Zoë");
  }
}
