package io.shobu.play.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.shobu.play.game.Fixtures;
import io.shobu.play.game.GameSession;
import io.shobu.play.game.Players;
import io.shobu.rules.Position;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchiveRoutesTest extends ServerTestBase {
  @Test
  void eachWayOfEndingKeepsTheGameOnce() throws Exception {
    serveStreak(0, 0, Fixtures.SHARP);
    client.act("streak/turn", "turn", Fixtures.BLUNDER).ok();
    client.act("streak/reply").ok();
    client.act("streak/reply").ok();
    client.act("streak/next").ok();
    client.act("streak/resign").ok();
    client.act("practice/new", "start", Fixtures.SHARP, "level", 0, "side", "black").ok();
    client.act("practice/turn", "turn", Fixtures.WIN).ok();
    stop();
    serve();

    JsonNode games = client.view("games").get("games");

    assertThat(games.findValuesAsText("source")).containsExactly("practice", "streak", "streak");
    assertThat(games.findValuesAsText("reason"))
        .containsExactly("empty_board", "resignation", "empty_board");
    assertThat(games.findValuesAsText("winner")).containsExactly("black", "white", "white");
  }

  @Test
  void aFinishedGameThatTheReleaseLeftIsKeptOnce() throws Exception {
    GameSession lost = GameSession.begin(Position.start(), Players.againstLevel(4)).resign();
    Fixtures.streak(data, 0, 3, lost);
    serve();
    JsonNode kept = client.view("games");
    client.post("games/delete", "id", kept.at("/games/0/id").asText()).ok();
    stop();
    serve();

    assertThat(kept.at("/games/0/summary/level").intValue()).isEqualTo(4);
    assertThat(client.view("games").get("total").intValue()).isZero();
  }

  @Test
  void aGameThatCannotBeKeptDoesNotEnd() throws Exception {
    serveStreak(0, 0, Fixtures.SHARP);
    JsonNode before = client.view("streak");
    Files.delete(data.resolve("games"));
    Files.writeString(data.resolve("games"), "in the way");

    client.act("streak/turn", "turn", Fixtures.WIN).assertRefused(500, "nothing changed");

    assertThat(client.view("streak")).isEqualTo(before);
  }

  @Test
  void openingAGameInPracticeBringsItsRivalAndAddsNoCopy() throws Exception {
    Fixtures.finishedGames(data, 1);
    serve();
    String id = client.view("games").at("/games/0/id").asText();

    client.act("practice/open-finished", "id", id).ok();
    JsonNode view = client.act("practice/play-on", "length", 0, "level", 3, "side", "black").ok();

    assertThat(view.at("/names/white").asText()).isEqualTo("Level 3");
    assertThat(view.at("/scene/outcome").isNull()).isTrue();
    assertThat(client.view("games").get("total").intValue()).isEqualTo(1);
  }

  @Test
  void onlyAListedGameCanBeReadOrDeleted() throws Exception {
    serve();
    Path outside = Files.writeString(data.resolve("mine.rssgf"), "mine");

    client.post("games/delete", "id", "../mine").assertRefused(404, "no such game");
    client
        .send(client.request("api/v1/games/20200101-000000-000-streak"))
        .assertRefused(404, "no such game");
    client.send(client.request("api/v1/games?offset=x")).assertRefused(400, "'offset' must be");

    assertThat(outside).exists();
  }

  @Test
  void undoingAndReplayingAWinKeepsTheGameOnce() throws Exception {
    serve();
    client.act("practice/new", "start", Fixtures.SHARP, "level", 2, "side", "black").ok();
    client.act("practice/turn", "turn", Fixtures.WIN).ok();
    client.act("practice/rewind", "length", 0).ok();
    stop();
    serve();

    client.act("practice/turn", "turn", Fixtures.WIN).ok();
    assertThat(client.view("games").get("total").intValue()).isEqualTo(1);

    client.act("practice/play-on", "length", 0, "level", 3, "side", "black").ok();
    client.act("practice/turn", "turn", Fixtures.WIN).ok();
    assertThat(client.view("games").findValuesAsText("level")).containsExactly("3", "2");
  }

  @ParameterizedTest
  @CsvSource({"streak/turn, 3", "streak/resign, 0"})
  void aCrashAfterTheGameWasKeptStillEndsIt(String ending, int streak) throws Exception {
    serveStreak(2, 2, Fixtures.SHARP);
    byte[] unsaved = Files.readAllBytes(data.resolve("streak.json"));
    JsonNode ended = client.act(ending, "turn", Fixtures.WIN).ok();
    stop();
    Files.write(data.resolve("streak.json"), unsaved);

    serve();

    assertThat(client.view("streak")).isEqualTo(ended);
    assertThat(ended.at("/run/streak").intValue()).isEqualTo(streak);
    assertThat(client.view("games").get("total").intValue()).isEqualTo(1);
  }

  @Test
  void aNewStreakGameIsNotMistakenForTheLastOne() throws Exception {
    serve();
    client.act("streak/resign").ok();
    client.act("streak/next").ok();
    stop();
    serve();

    client.act("streak/resign").ok();

    assertThat(client.view("games").get("total").intValue()).isEqualTo(2);
  }

  @Test
  void aDeletedGameComesBackWholeAfterARestart() throws Exception {
    Fixtures.finishedGames(data, 2);
    serve();
    JsonNode before = client.view("games");
    String id = before.at("/games/1/id").asText();
    client.post("games/delete", "id", id).ok();
    stop();
    serve();
    assertThat(client.view("deleted-games").get("games")).containsExactly(before.at("/games/1"));

    client.post("games/restore", "id", id).ok();

    assertThat(client.view("games")).isEqualTo(before);
    client.post("games/restore", "id", id).assertRefused(404, "no such game");
    client.post("games/restore", "id", "../" + id).assertRefused(404, "no such game");
  }
}
