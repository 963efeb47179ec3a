package io.shobu.play.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.IntNode;
import io.shobu.play.game.FirstTurnOpponent;
import io.shobu.play.game.Fixtures;
import io.shobu.record.GameFormat;
import io.shobu.record.GameResult;
import io.shobu.record.SavedGame;
import io.shobu.record.SavedGames;
import io.shobu.rules.Game;
import io.shobu.rules.Side;
import io.shobu.rules.Turn;
import io.shobu.search.Rival;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class PracticeRoutesTest extends ServerTestBase {
  @BeforeEach
  void start() throws IOException {
    serve();
  }

  @Test
  void aPracticeWinLeavesTheStreakAlone() throws Exception {
    JsonNode streak = client.view("streak");
    client.act("practice/new", "start", Fixtures.SHARP, "level", 9, "side", "black").ok();

    JsonNode hint = client.act("practice/hint").ok();
    JsonNode won = client.act("practice/turn", "turn", Fixtures.WIN).ok();

    assertThat(hint.get("aggressive").asText()).isEqualTo("3b2d4");
    assertThat(hint.get("shove")).hasToString("{\"from\":\"3d4\",\"to\":null}");
    assertThat(won.at("/scene/outcome/winner").asText()).isEqualTo("black");
    assertThat(client.view("streak")).isEqualTo(streak);
    client.act("practice/hint").assertRefused(409, "the game is over");
  }

  @Test
  void theRivalStartsAgainstWhiteAndSaysWhenTimeCutIt() throws Exception {
    client.act("practice/new", "start", "startpos", "level", 30, "side", "WHITE").ok();

    JsonNode view = client.act("practice/reply").ok();

    assertThat(view.get("turns")).hasSize(1);
    assertThat(view.get("cutAtDepth").intValue()).isEqualTo(FirstTurnOpponent.DEEPEST);
  }

  @Test
  void aRivalHasARatingInTheScaleOrALevel() throws Exception {
    client.act("practice/new", "start", "startpos", "elo", 0, "side", "white").ok();
    JsonNode view = client.act("practice/reply").ok();

    client
        .act("practice/new", "start", "startpos", "elo", Rival.MAX_ELO + 1, "side", "white")
        .assertRefused(400, "'elo' must be from 0 to " + Rival.MAX_ELO);
    client
        .act("practice/new", "start", "startpos", "elo", 9, "level", 9, "side", "white")
        .assertRefused(400, "not both");

    assertThat(view.get("turns")).hasSize(1);
    assertThat(view.get("ownSide").asText()).isEqualTo("white");
    assertThat(client.view("practice")).isEqualTo(view);
  }

  @Test
  void twoPeoplePlayBothSidesAndRewind() throws Exception {
    client.act("practice/new", "start", "startpos", "level", 0, "side", "black").ok();
    client.act("practice/turn", "turn", Fixtures.OPENING).ok();
    client.act("practice/turn", "turn", "2d4d3:3d4d3").ok();

    client.act("practice/rewind", "length", 3).assertRefused(400, "only 2 turns");
    JsonNode view = client.act("practice/rewind", "length", 1).ok();

    assertThat(view.get("turns")).map(JsonNode::asText).containsExactly(Fixtures.OPENING);
  }

  @ParameterizedTest
  @EnumSource
  void anOpenedGameIsSavedWholeAfterARestart(GameFormat format) throws Exception {
    SavedGame saved =
        SavedGame.builder(Game.start().play(Turn.parse(Fixtures.OPENING)))
            .playerName(Side.BLACK, "Zoë\n# <b>")
            .addComment(0, "bold")
            .extension("org.example.score", IntNode.valueOf(7))
            .result(GameResult.win(Side.BLACK, GameResult.Reason.TIMEOUT))
            .build();

    JsonNode view = open(SavedGames.toBytes(saved, format)).ok();
    stop();
    serve();

    assertThat(view.at("/scene/outcome/reason").asText()).isEqualTo("timeout");
    String download = "api/v1/practice/game" + format.extension();
    assertThat(client.send(client.request(download)).response().body())
        .isEqualTo(SavedGames.toBytes(saved, format));
  }

  @Test
  void badInputChangesNothing() throws Exception {
    JsonNode before = client.act("practice/turn", "turn", Fixtures.OPENING).ok();
    String shuffle = "0a1a2:1a1a2 2a4a3:3a4a3 0a2a1:1a2a1 2a3a4:3a3a4\n";

    open("0a1a2:2a1a2".getBytes(UTF_8)).assertRefused(400, "could not open game.txt");
    open(new byte[0]).assertRefused(400, "empty");
    open(shuffle.repeat(501).getBytes(UTF_8)).assertRefused(400, "2004 turns");
    client.act("practice/open", "name", "a", "file", "?").assertRefused(400, "base64");
    client
        .act("practice/new", "start", "startpos", "level", -1, "side", "black")
        .assertRefused(400, "'level' must be from 0");
    client
        .act("practice/new", "start", "WWWW", "level", 1, "side", "black")
        .assertRefused(400, "board");
    client
        .post("scene", "start", "startpos", "turns", Collections.nCopies(2001, Fixtures.OPENING))
        .assertRefused(400, "up to 2000");

    client
        .act("practice/play-on", "length", 2, "level", 1, "side", "black")
        .assertRefused(400, "only 1 turns");
    client
        .post("coach", "position", "startpos", "passive", "0a1b1")
        .assertRefused(400, "cannot shove");

    assertThat(client.view("practice")).isEqualTo(before);
  }

  @Test
  void aSceneHoldsTheLegalTurnsAndTheCoachsFacts() throws Exception {
    JsonNode start = client.post("scene", "start", "startpos", "turns", List.of()).ok();
    JsonNode sharp =
        client.post("scene", "start", Fixtures.SHARP, "turns", List.of(Fixtures.BLUNDER)).ok();

    assertThat(start.get("legal")).hasSize(232);
    assertThat(start.get("stones")).hasSize(32);
    assertThat(sharp.get("previous").asText()).isEqualTo(Fixtures.SHARP);
    assertThat(sharp.at("/coach/black/threats").findValuesAsText("stone")).contains("2a1");
    assertThat(sharp.at("/coach/black/boards/2")).hasToString("{\"stones\":1,\"alert\":\"alarm\"}");
    assertThat(sharp.at("/coach/black/fed")).hasToString("{\"dark\":0,\"light\":1}");
    assertThat(sharp.at("/coach/white/weakest")).hasToString("[2,3]");
  }

  @ParameterizedTest
  @CsvSource({
    "0a1a2, null",
    "0a1a2:1a1a2, null",
    "0a1b1, cannot shove",
    "0a1b3, straight line",
    "0a1a2:1a1a3, must match"
  })
  void checkGivesTheRefereesReason(String slides, String reason) throws Exception {
    JsonNode answer = client.post("check", "position", "startpos", "slides", slides).ok();

    assertThat(answer.get("reason").asText()).contains(reason);
  }

  private Client.Answer open(byte[] file) throws Exception {
    return client.act("practice/open", "name", "game.txt", "file", file);
  }
}
