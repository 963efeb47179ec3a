package io.shobu.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Streams;
import io.shobu.book.Book;
import io.shobu.diagram.Diagram;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.rules.Turn;
import io.shobu.search.Analysis;
import io.shobu.search.Engine;
import io.shobu.search.Limits;
import io.shobu.search.Network;
import io.shobu.search.Rival;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonApiTest {
  static final String OPENING = "startpos moves 0a1a2:1b1b2 2a4a3:3b4b3";
  static final String WIN_IN_ONE = "4/4/WB2/4|W3/4/4/1B2|W3/4/4/B3|W3/4/4/B3 b 0";

  private static final String THERE_AND_BACK = " 0a1a2:1b1b2 2a4a3:3b4b3 0a2a1:1b2b1 2a3a4:3b3b4";
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final JsonApi API = JsonApi.create();

  @AfterAll
  static void close() {
    API.close();
  }

  private static JsonNode ask(String verb, String position, Object... fields) throws IOException {
    ObjectNode request = JSON.createObjectNode().put("do", verb).put("position", position);
    for (int i = 0; i < fields.length; i += 2) {
      request.putPOJO((String) fields[i], fields[i + 1]);
    }
    return JSON.readTree(API.answer(JSON.writeValueAsString(request)));
  }

  @Test
  void stateGivesTheRules() throws IOException {
    JsonNode start = ask("state", null);
    JsonNode next = ask("state", "startpos moves 0a1a2:1b1b2");

    assertThat(start.get("legalTurns"))
        .hasSize(232)
        .first()
        .isEqualTo(JSON.valueToTree("0a1a2:1a1a2"));
    assertThat(start.get("outcome").isNull()).isTrue();
    assertThat(next.get("position").asText())
        .isEqualTo("WWWW/4/B3/1BBB|WWWW/4/1B2/B1BB|WWWW/4/4/BBBB|WWWW/4/4/BBBB w 1");
    assertThat(next.get("sideToMove").asText()).isEqualTo("white");
    assertThat(next.get("stones")).hasSize(32);
    assertThat(next.at("/stones/0a2").asText()).isEqualTo("black");
    assertThat(next.get("stones").has("0a1")).isFalse();
  }

  @Test
  void stateCountsRepetitionsByTheDrawRules() throws IOException {
    String thrice = "startpos moves" + THERE_AND_BACK.repeat(2);

    assertThat(ask("state", thrice).get("outcome"))
        .hasToString("{\"winner\":null,\"reason\":\"repetition\"}");
    JsonNode lenient = ask("state", thrice, "drawRules", Map.of("repetitions", 4, "maxTurns", 200));
    assertThat(lenient.get("outcome").isNull()).isTrue();
  }

  @Test
  void evaluateGivesTheNetworksValueAndPriorsLikeliestFirst() throws IOException {
    Position position = Game.parse(OPENING).position();
    JsonNode answer = ask("evaluate", OPENING);

    assertThat(answer.at("/score/cp").asInt())
        .isEqualTo(Network.bundled().value(position).centiUnits());
    assertThat(Streams.stream(answer.get("priors").fieldNames()).map(Turn::parse))
        .containsExactlyElementsOf(Network.bundled().priors(position).keySet());
    assertThat(Streams.stream(answer.get("priors")).mapToDouble(JsonNode::asDouble).sum())
        .isCloseTo(1, within(1e-6));
  }

  @Test
  void analyseIsTheSearchOfANewEngine() throws IOException {
    Limits limits = Limits.nodes(3000).withLines(2);
    ask("analyse", "startpos", "nodes", 3000);
    JsonNode answer = ask("analyse", OPENING, "nodes", 3000, "lines", 2);

    try (Engine engine = Engine.builder().hashMegabytes(JsonApi.hashMegabytes(limits)).build()) {
      Analysis expected = engine.search(Game.parse(OPENING), limits);
      assertThat(answer.get("nodes").asLong()).isEqualTo(expected.nodes());
      assertThat(answer.get("lines"))
          .map(line -> line.at("/score/cp").asInt())
          .isEqualTo(expected.lines().stream().map(line -> line.score().centiUnits()).toList());
      assertThat(answer.get("bestTurn").asText()).isEqualTo(expected.bestTurn().get().toString());
    }
  }

  @Test
  void bookGivesTheBooksTurns() throws IOException {
    assertThat(ask("book", "startpos").get("lines"))
        .map(line -> Turn.parse(line.get("turn").asText()))
        .isNotEmpty()
        .isEqualTo(
            Book.bundled().turns(Position.start()).stream().map(each -> each.turn()).toList());
  }

  @Test
  void solveProvesAWinThatEndsTheGame() throws IOException {
    JsonNode solution = ask("solve", WIN_IN_ONE);
    JsonNode end = ask("state", WIN_IN_ONE + " moves " + solution.get("bestTurn").asText());

    assertThat(solution.get("win").asBoolean()).isTrue();
    assertThat(solution.get("shortest").asBoolean()).isTrue();
    assertThat(solution.get("turnsToWin").asInt()).isEqualTo(1);
    assertThat(end.at("/outcome/winner").asText()).isEqualTo("black");
    assertThat(end.get("legalTurns")).isEmpty();
  }

  @Test
  void reviewTakesTurnsOrASavedGame() throws IOException {
    JsonNode review = ask("review", OPENING, "nodes", 300);
    JsonNode ofText = ask("review", null, "game", "1. 0a1a2:1b1b2\n2. 2a4a3:3b4b3\n", "nodes", 300);

    assertThat(review.get("turns"))
        .map(turn -> turn.get("side").asText())
        .containsExactly("black", "white");
    assertThat(ofText).isEqualTo(review);
  }

  @Test
  void chooseIsTheRivalsTurn() throws IOException {
    for (Rival rival : List.of(Rival.of(2, -5), Rival.ofElo(0, 1), Rival.ofElo(600, 1L << 40))) {
      String scale = rival.elo().isPresent() ? "elo" : "level";
      JsonNode answer =
          ask("choose", OPENING, scale, rival.elo().orElse(rival.level()), "seed", rival.seed());
      try (Engine engine = Engine.builder().build()) {
        assertThat(engine.search(Game.parse(OPENING), Limits.rival(rival)).bestTurn())
            .contains(Turn.parse(answer.get("turn").asText()));
      }
    }
  }

  @Test
  void diagramDrawsWhatIsAsked() throws IOException {
    JsonNode answer =
        ask("diagram", OPENING, "side", "white", "lastTurn", true, "draw", List.of("red=1b2"));

    assertThat(answer.get("svg").asText())
        .isEqualTo(
            Diagram.afterLastTurn(Game.parse(OPENING)).draw("red=1b2").from(Side.WHITE).toSvg());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          {"id":7                                                        ; null; bad_json        ; JSON
          [7]                                                            ; null; bad_json        ; object
          {"id":7,"id":8}                                                ; null; bad_json        ; JSON
          {"id":7}                                                       ; 7   ; bad_field       ; do
          {"id":7,"do":"think"}                                          ; 7   ; unknown_verb    ; analyse
          {"id":7,"do":"analyse","node":5}                               ; 7   ; bad_field       ; nodes
          {"id":7,"do":"analyse","nodes":"5"}                            ; 7   ; bad_field       ; whole number
          {"id":7,"do":"analyse","nodes":1.5}                            ; 7   ; bad_field       ; whole number
          {"id":7,"do":"analyse","nodes":1e30}                           ; 7   ; bad_field       ; 1000000000
          {"id":7,"do":"analyse","lines":0}                              ; 7   ; bad_field       ; from 1
          {"id":7,"do":"state","position":5}                             ; 7   ; bad_field       ; a string
          {"id":7,"do":"state","drawRules":{}}                           ; 7   ; bad_field       ; maxTurns
          {"id":7,"do":"state","position":"startpos moves 0a1a2:2a1a2"}  ; 7   ; illegal_turn    ; both dark
          {"id":7,"do":"state","position":"startpos moves 0a1a2:1b1"}    ; 7   ; bad_notation    ; 1b1
          {"id":7,"do":"state","position":"WWWW/4/4 b 0"}                ; 7   ; bad_notation    ; board
          {"id":7,"do":"state","position":"W3/B3/4/BBBB|W3/4/4/B3|W3/4/4/B3|W3/4/4/B3 b 0"}; 7; illegal_position; board 0
          {"id":7,"do":"choose"}                                         ; 7   ; bad_field       ; level
          {"id":7,"do":"choose","elo":-1}                                ; 7   ; bad_field       ; from 0
          {"id":7,"do":"review"}                                         ; 7   ; bad_field       ; game
          {"id":7,"do":"diagram","side":"red"}                           ; 7   ; bad_field       ; black or white
          {"id":7,"do":"diagram","draw":[null]}                          ; 7   ; bad_field       ; strings
          {"id":7,"do":"diagram","draw":[1]}                             ; 7   ; bad_field       ; strings
          """)
  void aBadRequestGetsACodeUnderItsId(String request, String id, String code, String cause)
      throws IOException {
    JsonNode answer = JSON.readTree(API.answer(request));

    assertThat(answer.get("id")).hasToString(id);
    assertThat(answer.at("/error/code").asText()).isEqualTo(code);
    assertThat(answer.at("/error/message").asText()).contains(cause);
  }

  @Test
  void sizesHaveLimits() throws IOException {
    for (String position :
        List.of("startpos moves" + THERE_AND_BACK.repeat(501), " ".repeat(1 << 20))) {
      assertThat(ask("state", position).at("/error/code").asText()).isEqualTo("too_large");
    }
  }

  @Test
  void anyIdComesBackInAscii() {
    for (String id : List.of("\"\\u00E9\\uD83D\"", "123456789012345678901234567890", "[1,\"a\"]")) {
      assertThat(API.answer("{\"do\":\"state\",\"id\":" + id + "}"))
          .startsWith("{\"id\":" + id + ",");
    }
  }

  @Test
  void anInterruptCancelsAndACloseIsFinal() throws IOException {
    Thread.currentThread().interrupt();
    JsonNode answer = ask("analyse", OPENING, "depth", 100);

    assertThat(Thread.interrupted()).isTrue();
    assertThat(answer.at("/error/code").asText()).isEqualTo("cancelled");
    JsonApi closed = JsonApi.create();
    closed.close();
    assertThatIllegalStateException().isThrownBy(() -> closed.answer("{\"do\":\"state\"}"));
  }
}
