package io.shobu.bench.cli;

import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.shobu.record.SavedGame;
import io.shobu.record.SavedGameReader;
import io.shobu.record.SavedGames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A course contest from its file to its published results, run from another folder. */
@DisabledOnOs(OS.WINDOWS)
class ContestTest {
  private static final String THERE_AND_BACK = "0a1a2:1a1a2 2d4d3:3d4d3 0a2a1:1a2a1 2d3d4:3d3d4";

  @TempDir Path folder;
  private FakeMatch match;
  private Path file;

  @BeforeEach
  void writeTheSettings() throws IOException {
    match = new FakeMatch(folder);
    Files.writeString(folder.resolve("openings.txt"), "Shuffle: " + THERE_AND_BACK);
    file =
        Files.writeString(
            folder.resolve("contest.toml"),
            """
            title = "Spring <Cup>"
            depth = 1
            pairs = 1
            max-turns = 4
            openings = "openings.txt"
            out = "out"
            """);
  }

  @Test
  @Tag("slow")
  void survivesItsEntrantsThenTakesAMendedOneAndALateOne() throws IOException {
    enter("=good", "none", "");
    enter("crashes", "crash", "");
    enter("hangs", "hang", "timeout = 100");
    enter("slow", "start-slowly", "");
    enter("typo", "none", "");
    enter("unlicensed", "die-at-once", "");
    Files.writeString(folder.resolve("typo.sh"), "if then (");

    FakeMatch.Run first = run("--config", file.toString());

    assertThat(first.status()).as(first.err()).isEqualTo(1);
    assertThat(first.err().lines().limit(2))
        .as("all that fail are named before any game")
        .satisfiesExactly(
            line -> assertThat(line).contains("engine typo (sh typo.sh) cannot start"),
            line -> assertThat(line).contains("engine unlicensed", "no licence"));
    assertThat(first.out())
        .contains("Spring <Cup>: 12 of 30 games", "typo could not start", "Mend typo, unlicensed.");
    assertThat(match.summary().at("/engines/4/setAside").asText()).contains("cannot start");
    assertThat(match.summary().at("/engines/2/lossesBy/hang").asInt()).isPositive();
    assertPublishesNothingLocal();
    Map<Path, String> played = games();

    writeBot("typo", "none");
    enter("late", "none", "");
    FakeMatch.Run second = run("--config", file.toString(), "--withdraw", "unlicensed");

    assertThat(second.status()).as(second.err()).isZero();
    assertThat(games()).hasSize(30).containsAllEntriesOf(played);
    assertThat(second.out()).contains("30 games\n", "unlicensed has withdrawn");
    List<String> standings = Files.readAllLines(match.out().resolve("standings.csv"));
    assertThat(standings).hasSize(1 + 7).anyMatch(row -> row.contains(",\"'=good\","));
    assertThat(standings.get(7)).isEqualTo("7,\"unlicensed\",,,,0,0,0,0,0.0,,0,withdrawn");
    assertThat(match.out().resolve("report.html"))
        .content()
        .contains("<h1>Spring &lt;Cup&gt;</h1>", "By opening", "Shuffle", THERE_AND_BACK)
        .doesNotContain("id=\"live\"");
    assertThat(pgn())
        .hasSize(30)
        .allSatisfy(
            game -> {
              assertThat(game.eventName()).contains("Spring <Cup>");
              assertThat(game.tags()).containsEntry("Opening", "Shuffle");
              assertThat(game.game().firstPosition().turnsPlayed()).isZero();
            });
    assertPublishesNothingLocal();

    assertThat(run("--out", match.out().toString(), "--details").out()).isEqualTo(second.out());
    assertThat(match.out().resolve("report.html")).content().contains("typo.sh", "out of cheese");
  }

  @Test
  void aChangedBotHasOnlyItsOwnGamesReplayed() throws IOException {
    enter("a", "none", "");
    enter("b", "none", "");
    enter("c", "resign", "");
    run("--config", file.toString());
    Map<Path, String> played = games();
    writeBot("c", "none");
    Files.delete(folder.resolve("openings.txt"));
    String out = match.out().toString();

    assertThat(run("--out", out, "--pairs", "2").err()).contains("c has changed", "--replay c");
    FakeMatch.Run replay = run("--out", out, "--replay", "c");

    assertThat(replay.status()).as(replay.err()).isZero();
    assertThat(match.gameFile(1)).hasContent(played.get(match.gameFile(1)));
    for (int number = 3; number <= 6; number++) {
      Path old = match.out().resolve("replaced/1").resolve(match.gameFile(number).getFileName());
      assertThat(old).hasContent(played.get(match.gameFile(number)));
    }
    JsonNode engine = match.summary().at("/engines/2");
    assertThat(engine.get("games").asInt()).isEqualTo(4);
    assertThat(engine.get("forfeits").asInt()).isZero();
    assertThat(match.out().resolve("games.pgn")).content().contains("[Opening \"Shuffle\"]");
  }

  @Test
  void aBotThatStopsStartingIsSetAsideWithItsGamesKept() throws IOException {
    enter("a", "none", "");
    enter("b", "none", "");
    enter("once", "none", "restart = true");
    Files.writeString(
        folder.resolve("once.sh"),
        "mkdir started || exit 9\n" + Files.readString(folder.resolve("once.sh")));

    FakeMatch.Run run = run("--config", file.toString());

    assertThat(run.out()).contains("3 of 6 games", "once could not start");
    assertThat(match.summary().at("/engines/2/forfeits").asInt()).isZero();
  }

  @Test
  void theCommandLineOverridesTheFile() throws IOException {
    enter("a", "none", "");
    enter("b", "none", "");

    run("--config", file.toString(), "--nodes", "7", "--pairs", "2", "--title", "Trial");

    assertThat(match.heardBy("a")).contains("go nodes 7", "setoption name MaxTurns value 4");
    assertThat(match.savedGames()).isEqualTo(4);
    assertThat(run("--out", match.out().toString()).out()).startsWith("Trial: 4 games");
    assertThat(run("--out", match.out().toString(), "--depth", "2").err())
        .contains("keeps its engines' limits");
  }

  private void assertPublishesNothingLocal() {
    for (String published : List.of("report.html", "games.pgn", "standings.csv")) {
      assertThat(match.out().resolve(published))
          .content()
          .doesNotContain(folder.toString(), ".sh\"", "typo.sh", "out of cheese", "no licence");
    }
  }

  private void enter(String name, String fault, String settings) throws IOException {
    writeBot(name, fault);
    Files.writeString(
        file,
        "\n[[engine]]\nname = '%s'\ncmd = 'sh %1$s.sh'\n%s\n".formatted(name, settings),
        APPEND);
  }

  private void writeBot(String name, String fault) throws IOException {
    Files.createDirectories(folder.resolve(name));
    Files.writeString(
        folder.resolve(name + ".sh"), "exec sh 'fake engine.sh' %s ugi %s".formatted(name, fault));
  }

  private static FakeMatch.Run run(String... arguments) {
    return FakeMatch.execute(
        Stream.concat(Stream.of("match"), Stream.of(arguments)).toArray(String[]::new));
  }

  private Map<Path, String> games() throws IOException {
    Map<Path, String> games = new HashMap<>();
    try (Stream<Path> files = Files.list(match.out().resolve("games"))) {
      for (Path game : files.toList()) {
        games.put(game, Files.readString(game));
      }
    }
    return games;
  }

  private List<SavedGame> pgn() throws IOException {
    List<SavedGame> games = new ArrayList<>();
    try (SavedGameReader reader = SavedGames.readAll(match.out().resolve("games.pgn"))) {
      reader.forEachRemaining(games::add);
    }
    return games;
  }
}
