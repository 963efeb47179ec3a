package io.shobu.play.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import io.shobu.play.game.Fixtures;
import io.shobu.rules.Position;
import io.shobu.rules.Turn;
import io.shobu.search.Solver;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class StudyRoutesTest extends ServerTestBase {
  private static final String WIN_IN_2 = "4/WBW1/2W1/4|1W2/3W/BW2/2BB|2W1/3B/3W/4|4/2W1/3B/1B2 w";
  private static final List<String> WINNERS =
      List.of(
          "3c3c4:0c3c4",
          "3c3c2:0a3a2",
          "3c3c2:2d2d1",
          "3c3c2:2c4c3",
          "2d2d1:3c3c2",
          "2c4c3:3c3c2",
          "3c3b2:0c3b2");

  @BeforeEach
  void start() throws Exception {
    serve();
  }

  @Test
  void linesComeBestFirstAndAFinishedGameHasNone() throws Exception {
    JsonNode lines = lines(List.of(), 0).ok().get("lines");

    assertThat(lines).hasSize(3);
    assertThat(lines.at("/0/chances/score").asText()).isEqualTo("win in 1");
    assertThat(lines.at("/0/first/shove/to").isNull()).isTrue();
    assertThat(lines(List.of(Fixtures.WIN), 0).ok().get("lines")).isEmpty();
  }

  @Test
  void aReviewNamesTheBetterTurnAndTheReason() throws Exception {
    JsonNode turn = review(Fixtures.BLUNDER).ok();

    assertThat(turn.get("verdict").asText()).isEqualTo("missed_win");
    assertThat(turn.at("/better/aggressive").asText()).isEqualTo("3b2d4");
    assertThat(turn.get("reason").asText()).contains("Black's last stone on board 2");
  }

  @Test
  void aTurnOfAReviewedGameCanBeTriedAgain() throws Exception {
    retry(0, Fixtures.WIN).assertRefused(409, "not been reviewed yet");

    assertThat(reviewGame().ok().at("/turns/0/verdict").asText()).isEqualTo("missed_win");
    assertThat(retry(0, Fixtures.WIN).ok().get("verdict").asText()).isEqualTo("best");
    retry(1, Fixtures.WIN).assertRefused(400, "'index' must be from 0 to 0");
  }

  @Test
  void openingAFileForReviewLeavesPracticeAlone() throws Exception {
    JsonNode before = client.view("practice");

    assertThat(open(Fixtures.OPENING).ok().at("/turns/0").asText()).isEqualTo(Fixtures.OPENING);
    assertThat(client.view("practice")).isEqualTo(before);
  }

  @Test
  void aCollectionIsListedAndAnyGoodGameOfItOpens() throws Exception {
    String file =
        base64(
            """
            [Event "Club night"] [Black "North"] 0a1a2:1a1a2 White resigns
            [Black "Wrong"] 0a1a2:2a1a2 *
            [Black "East"] 0b1b2:1c1c2 2a4a2:1a4a2 *
            """);

    JsonNode games = client.post("collection", "name", "a.pgn", "file", file).ok().get("games");

    assertThat(games).hasSize(3);
    assertThat(games.at("/0/heading/event").asText()).isEqualTo("Club night");
    assertThat(games.at("/0/heading/result").asText()).isEqualTo("Black wins by resignation");
    assertThat(games.at("/1/error").asText()).contains("game 2", "illegal");
    assertThat(pick(file, 3).ok().at("/names/black").asText()).isEqualTo("East");
    assertThat(client.act("practice/open", "name", "a", "file", file, "game", 3).ok().get("turns"))
        .hasSize(2);
    pick(file, 2).assertRefused(400, "illegal");
    pick(file, 4).assertRefused(400, "it has no game 4");
    pick(file, 0).assertRefused(400, "it has no game 0");
  }

  @Test
  void aGameAndItsFileKnowWhichSideWasYours() throws Exception {
    client.act("practice/new", "start", "startpos", "level", 2, "side", "white").ok();
    JsonNode copy = client.act("practice/copy").ok();

    assertThat(copy.get("ownSide").asText()).isEqualTo("white");
    assertThat(open(copy.get("pgn").asText()).ok().get("ownSide").asText()).isEqualTo("white");
    assertThat(open(Fixtures.OPENING).ok().get("ownSide").isNull()).isTrue();
    client.post("practice/copy", "revision", 0).assertRefused(409, "moved on");
  }

  @Test
  void theAnnotatedGameKeepsItsOwnRemarksAndWaitsForTheReview() throws Exception {
    String pgn = Fixtures.SHARP + "\n" + Fixtures.BLUNDER + " {mine}";
    client.post("analysis/annotated", "pgn", pgn).assertRefused(409, "not complete yet");
    reviewGame().ok();

    assertThat(client.post("analysis/annotated", "pgn", pgn).ok().get("pgn").asText())
        .contains("$4 {mine}", "{Review: missed win", "3b2d4");
  }

  @Test
  void mirrorImagesOfATurnLeadToTheSamePosition() throws Exception {
    Object[] start = {"start", "startpos", "turns", List.of(), "millis", 0};
    List<String> inBook = client.post("analysis/book", start).ok().findValuesAsText("leadsTo");

    assertThat(inBook).doesNotHaveDuplicates();
    assertThat(client.post("analysis/lines", start).ok().findValuesAsText("leadsTo"))
        .hasSize(3)
        .isSubsetOf(inBook);
  }

  @Test
  void everyWinningTurnIsAcceptedAndMetByTheLongestDefence() throws Exception {
    Solver solver = Solver.create(1);
    for (String winner : WINNERS) {
      JsonNode answer = judge(WIN_IN_2, winner, 2).ok();

      assertThat(answer.get("verdict").asText()).isEqualTo("wins");
      assertThat(answer.get("turns").asInt()).isEqualTo(1);
    }
    for (JsonNode puzzle :
        List.of(client.view("puzzles").get(70), client.view("puzzles").get(130))) {
      String sfen = puzzle.get("position").asText();
      int turns = puzzle.get("turns").asInt();
      JsonNode hint = client.post("puzzles/hint", "position", sfen, "within", turns).ok();
      String turn = hint.get("passive").asText() + ":" + hint.get("aggressive").asText();
      Turn reply = Turn.parse(judge(sfen, turn, turns).ok().get("reply").asText());

      Position next = Position.parse(sfen).play(Turn.parse(turn)).play(reply);
      assertThat(solver.solve(next, Duration.ofDays(1))).hasToString("win in " + (turns - 1));
    }
  }

  @Test
  void aSlowerWinStillWinsAndALosingTurnIsRefuted() throws Exception {
    JsonNode slower = judge(WIN_IN_2, WINNERS.get(0), 1).ok();
    JsonNode losing = judge(Fixtures.SHARP, Fixtures.BLUNDER, 1).ok();

    assertThat(slower.get("verdict").asText()).isEqualTo("wins");
    assertThat(slower.get("turns").asInt()).isEqualTo(1);
    assertThat(losing.get("verdict").asText()).isEqualTo("loses");
    assertThat(losing.get("reply").asText()).endsWith(":2a3a1");
    assertThat(judge("startpos", Fixtures.OPENING, 2).ok().get("verdict").asText())
        .isEqualTo("unproved");
  }

  @Test
  void thereIsNoHelpFromAStreakGamesFirstTurnToItsEnd() throws Exception {
    assertThat(client.view("puzzles").size()).isGreaterThanOrEqualTo(200);
    client.act("streak/turn", "turn", Fixtures.OPENING).ok();

    for (Client.Answer answer :
        List.of(
            lines(List.of(), 0),
            client.post("analysis/book", "start", "startpos", "turns", List.of()),
            review(Fixtures.WIN),
            reviewGame(),
            retry(0, Fixtures.WIN),
            client.send(client.request("api/v1/puzzles/record")),
            open(Fixtures.OPENING),
            client.post("analysis/annotated", "pgn", Fixtures.OPENING),
            client.send(client.request("api/v1/analysis/tree")),
            client.send(client.request("api/v1/analysis/tree/game.pgn")),
            client.post("analysis/tree/open", "revision", 0, "pgn", Fixtures.OPENING),
            client.act("practice/hint"),
            judge(Fixtures.SHARP, Fixtures.WIN, 1),
            client.post("puzzles/hint", "position", Fixtures.SHARP, "within", 1),
            client.send(client.request("api/v1/puzzles")))) {
      answer.assertRefused(409, "finish it, or give it up");
    }

    client.act("streak/resign").ok();
    review(Fixtures.WIN).ok();
  }

  @Test
  void badAndUnboundedRequestsAreRefused() throws Exception {
    lines(List.of(), 5001).assertRefused(400, "'millis' must be from 0 to 5000");
    judge(Fixtures.SHARP, Fixtures.WIN, 10).assertRefused(400, "'within' must be from 1 to 9");
    review("0a1a2:2a1a2").assertRefused(400, "illegal");
    open("not a game").assertRefused(400, "could not open game.txt");
    client.post("puzzles/hint", "position", "startpos", "within", 1).assertRefused(409, "no win");
  }

  private Client.Answer lines(List<String> turns, int millis) throws Exception {
    return client.post("analysis/lines", "start", Fixtures.SHARP, "turns", turns, "millis", millis);
  }

  private Client.Answer review(String turn) throws Exception {
    return client.post(
        "analysis/review", "start", Fixtures.SHARP, "turns", List.of(), "turn", turn);
  }

  private Client.Answer reviewGame() throws Exception {
    return client.post(
        "analysis/review-game", "start", Fixtures.SHARP, "turns", List.of(Fixtures.BLUNDER));
  }

  private Client.Answer retry(int index, String turn) throws Exception {
    return client.post(
        "analysis/retry",
        "start",
        Fixtures.SHARP,
        "turns",
        List.of(Fixtures.BLUNDER),
        "index",
        index,
        "turn",
        turn);
  }

  private Client.Answer open(String text) throws Exception {
    return client.post("analysis/open", "name", "game.txt", "file", base64(text));
  }

  private Client.Answer pick(String file, int game) throws Exception {
    return client.post("analysis/open", "name", "a.pgn", "file", file, "game", game);
  }

  private static String base64(String text) {
    return Base64.getEncoder().encodeToString(text.getBytes(UTF_8));
  }

  private Client.Answer judge(String sfen, String turn, int within) throws Exception {
    return client.post("puzzles/turn", "position", sfen, "turn", turn, "within", within);
  }
}
