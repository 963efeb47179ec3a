package io.shobu.play.game;

import static org.assertj.core.api.Assertions.assertThat;

import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.rules.Turn;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameArchiveTest {
  private static final Instant TIME = Instant.parse("2020-01-01T00:00:00Z");
  private static final String ID = "20200101-000000-000-streak";
  private static final GameSession WON =
      GameSession.begin(Position.parse(Fixtures.SHARP), Players.againstLevel(3))
          .play(Turn.parse(Fixtures.WIN));
  private static final GameState ENDED = new GameState(7, null, WON);

  @TempDir Path data;
  private GameArchive archive;

  @BeforeEach
  void create() {
    archive = new GameArchive(data.resolve("games"));
  }

  @Test
  void aGameIsWrittenAsTheGoldenFile() throws IOException {
    assertThat(archive.add(ENDED, "streak", TIME)).isEqualTo(ID);

    assertThat(Files.readString(archive.file(ID)))
        .isEqualToNormalizingNewlines(
            Fixtures.golden("finished-game-v1.rssgf")
                .replace("\"side\"", "\"revision\": 7,\n      \"side\""));
  }

  @Test
  void aRatedGameIsWrittenAndReadAsItsGoldenFile() throws IOException {
    Players rated = new Players(0, 1200, Side.BLACK);
    GameSession won =
        GameSession.begin(Position.parse(Fixtures.SHARP), rated).play(Turn.parse(Fixtures.WIN));

    String id = archive.add(new GameState(7, null, won), "practice", TIME);

    assertThat(Files.readString(archive.file(id)))
        .isEqualToNormalizingNewlines(Fixtures.golden("finished-game-v2.rssgf"));
    assertThat(archive.read(id).players()).isEqualTo(rated);
  }

  @Test
  void theGoldenFileOpensWithItsPlayers() throws IOException {
    Fixtures.finishedGames(data, 1);

    assertThat(archive.read(ID).game()).isEqualTo(WON.game());
    assertThat(archive.page(0).games().get(0).summary())
        .isEqualTo(
            new GameArchive.Summary(
                TIME.toEpochMilli(), 3, null, Side.BLACK, 1, WON.outcome().orElseThrow()));
  }

  @Test
  void gamesThatEndTogetherAreBothKept() throws IOException {
    String first = archive.add(ENDED, "streak", TIME);
    String second = archive.add(ENDED, "streak", TIME);

    assertThat(archive.page(0).games()).map(GameArchive.Entry::id).containsExactly(second, first);
  }

  @Test
  void twoThousandGamesComeAPageAtATime() throws IOException {
    Fixtures.finishedGames(data, 2000);
    Files.writeString(data.resolve("games/notes.txt"), "not a game");

    GameArchive.Page newest = archive.page(0);
    GameArchive.Page beyond = archive.page(2000);

    assertThat(newest.total()).isEqualTo(2000);
    assertThat(newest.games()).hasSize(GameArchive.PAGE_SIZE);
    assertThat(newest.games().get(0).id()).isEqualTo("20200101-003319-000-streak");
    assertThat(beyond.offset()).isEqualTo(2000 - GameArchive.PAGE_SIZE);
    assertThat(beyond.games()).map(GameArchive.Entry::id).endsWith(ID);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          (?s).*         | ''   | empty
          ("version": )1 | $13  | from a later Shobu Engine
          ("level": )3   | $1-3 | 'level' must be
          """)
  void aFileThatCannotBeReadSaysWhyAndHidesNoOther(String part, String damage, String cause)
      throws IOException {
    Fixtures.finishedGames(data, 2);
    Path file = archive.file(ID);
    Files.writeString(file, Files.readString(file).replaceFirst(part, damage));

    List<GameArchive.Entry> games = archive.page(0).games();

    assertThat(games.get(0).summary()).isNotNull();
    assertThat(games.get(1).error()).contains(cause);
  }
}
