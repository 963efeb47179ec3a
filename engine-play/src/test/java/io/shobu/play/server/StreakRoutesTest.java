package io.shobu.play.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.shobu.play.game.Fixtures;
import io.shobu.play.game.GameSession;
import io.shobu.play.game.Players;
import io.shobu.record.GameResult;
import io.shobu.record.SavedGame;
import io.shobu.record.SavedGames;
import io.shobu.rules.Game;
import io.shobu.rules.Side;
import io.shobu.rules.Turn;
import java.util.List;
import org.junit.jupiter.api.Test;

class StreakRoutesTest extends ServerTestBase {
  @Test
  void aWinAddsOneAndTheNextRivalIsALevelHigher() throws Exception {
    serveStreak(2, 2, Fixtures.SHARP);

    JsonNode won = client.act("streak/turn", "turn", Fixtures.WIN).ok();
    JsonNode next = client.act("streak/next").ok();

    assertThat(won.at("/scene/outcome"))
        .hasToString("{\"winner\":\"black\",\"reason\":\"empty_board\",\"board\":3}");
    assertThat(won.at("/scene/legal")).hasToString("[]");
    assertRun(won, 3, 3, 3);
    assertRun(next, 3, 3, 4);
    assertThat(next.get("turns")).isEmpty();
  }

  @Test
  void aLossEndsTheRunAndKeepsTheBest() throws Exception {
    serveStreak(2, 5, Fixtures.SHARP);

    client.act("streak/turn", "turn", Fixtures.BLUNDER).ok();
    JsonNode lost = client.act("streak/reply").ok();

    assertThat(lost.at("/scene/outcome/winner").asText()).isEqualTo("white");
    assertRun(lost, 0, 5, 3);
    assertRun(client.act("streak/next").ok(), 0, 5, 1);
  }

  @Test
  void givingUpIsALossEvenOnTheRivalsTurn() throws Exception {
    serveStreak(2, 2, "startpos");
    assertThat(client.view("streak").get("inProgress").asBoolean()).isFalse();
    JsonNode playing = client.act("streak/turn", "turn", Fixtures.OPENING).ok();

    JsonNode over = client.act("streak/resign").ok();

    assertThat(playing.get("inProgress").asBoolean()).isTrue();
    assertThat(over.get("inProgress").asBoolean()).isFalse();
    assertRun(over, 0, 2, 3);
    byte[] file = client.send(client.request("api/v1/streak/game.rssgf")).response().body();
    assertThat(SavedGames.read(file, "download").result())
        .isEqualTo(GameResult.win(Side.WHITE, GameResult.Reason.RESIGNATION));
  }

  @Test
  void aDrawKeepsTheStreakAndReplaysTheLevel() throws Exception {
    List<String> thereAndBack = List.of("2a4a3:3a4a3", "0a2a1:1a2a1", "2a3a4:3a3a4", "0a1a2:1a1a2");
    Game game = Game.from(Game.start().play(Turn.parse("0a1a2:1a1a2")).position());
    for (int i = 0; i < 7; i++) {
      game = game.play(Turn.parse(thereAndBack.get(i % 4)));
    }
    GameSession session =
        new GameSession(SavedGame.builder(game).build(), Players.againstLevel(3), 0, null);
    Fixtures.streak(data, 2, 4, session);
    serve();

    JsonNode drawn = client.act("streak/turn", "turn", thereAndBack.get(3)).ok();

    assertThat(drawn.at("/scene/outcome/reason").asText()).isEqualTo("repetition");
    assertRun(client.act("streak/next").ok(), 2, 4, 3);
  }

  @Test
  void thereIsNoWayRoundALoss() throws Exception {
    serveStreak(2, 2, Fixtures.SHARP);
    JsonNode doomed = client.act("streak/turn", "turn", Fixtures.BLUNDER).ok();

    client.act("streak/next").assertRefused(409, "finish this game");
    client.act("streak/turn", "turn", "2a3a2:3d4d3").assertRefused(409, "the rival's turn");
    assertThat(client.act("streak/rewind", "length", 0).status()).isEqualTo(404);
    assertThat(client.act("streak/hint").status()).isEqualTo(404);
    assertThat(client.view("streak")).isEqualTo(doomed);
  }

  @Test
  void aFinishedGameCountsOnce() throws Exception {
    serveStreak(0, 0, Fixtures.SHARP);
    client.post("streak/turn", "revision", 1, "turn", Fixtures.WIN).ok();

    client.post("streak/turn", "revision", 1, "turn", Fixtures.WIN).assertRefused(409, "moved on");
    client.act("streak/turn", "turn", Fixtures.WIN).assertRefused(409, "the game is over");
    client.act("streak/resign").assertRefused(409, "the game is over");

    assertRun(client.act("streak/reply").ok(), 1, 1, 1);
  }

  @Test
  void anIllegalTurnIsRefusedWithItsReason() throws Exception {
    serve();

    client.act("streak/turn", "turn", "0a1a2:2a1a2").assertRefused(400, "both dark");

    assertThat(client.view("streak").get("revision").asInt()).isZero();
  }

  @Test
  void theRealRivalRepliesWithALegalTurn() throws Exception {
    server = PlayServer.start(0, data, notice -> {});
    client = new Client(server.address());
    client.act("streak/turn", "turn", Fixtures.OPENING).ok();

    JsonNode view = client.act("streak/reply").ok();

    assertThat(Game.start().play(Turn.parse(Fixtures.OPENING)).position().legalTurns())
        .contains(Turn.parse(view.at("/turns/1").asText()));
    assertThat(view.get("rivalToMove").asBoolean()).isFalse();
  }

  private static void assertRun(JsonNode view, int streak, int best, int level) {
    assertThat(List.of(view.at("/run/streak"), view.at("/run/best"), view.at("/level")))
        .map(JsonNode::intValue)
        .containsExactly(streak, best, level);
  }
}
