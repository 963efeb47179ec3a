package io.shobu.record;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonTypeInfo.As;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.jsontype.BasicPolymorphicTypeValidator;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.shobu.book.Book;
import io.shobu.book.BookExit;
import io.shobu.book.BookTurn;
import io.shobu.coach.Reviewer;
import io.shobu.coach.Threat;
import io.shobu.coach.Verdict;
import io.shobu.record.GameResult.Reason;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.rules.IllegalTurnException;
import io.shobu.rules.Outcome;
import io.shobu.rules.Position;
import io.shobu.rules.Shove;
import io.shobu.rules.Side;
import io.shobu.rules.Slide;
import io.shobu.rules.Square;
import io.shobu.rules.Turn;
import io.shobu.search.Analysis;
import io.shobu.search.Engine;
import io.shobu.search.Limits;
import io.shobu.search.Line;
import io.shobu.search.Rival;
import io.shobu.search.Score;
import io.shobu.search.Solver;
import java.io.IOException;
import java.time.DayOfWeek;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShobuModuleTest {
  private static final ObjectMapper JSON = new ObjectMapper().registerModule(new ShobuModule());
  private static final Turn TURN = Turn.parse("0a1a2:1b1b2");

  record Values(
      Game game,
      Position position,
      Map<Turn, Score> scores,
      Slide slide,
      Square square,
      Side side,
      Line line,
      DrawRules rules,
      Rival rival,
      List<Shove> shoves,
      Threat threat,
      GameResult result) {}

  @Property(seed = "36", tries = 50)
  void everyValueComesBack(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    Game game =
        Samples.randomGame(Game.from(Position.start().play(TURN)), 1 + random.nextInt(150), random);
    Turn last = game.lastTurn().orElseThrow();
    Square from = last.aggressive().from();
    Score score = Score.estimate(random.nextInt(-30_000, 30_000));
    Values values =
        new Values(
            game,
            game.position(),
            Map.of(last, score),
            last.passive(),
            from,
            game.position().sideToMove(),
            Line.of(score, game.turns()),
            DrawRules.of(random.nextInt(2, 9), random.nextInt(500)),
            seed % 2 == 0 ? Rival.of(1, seed) : Rival.ofElo(1500, seed),
            List.of(
                new Shove(from, Optional.empty()),
                new Shove(from, Optional.of(last.aggressive().to()))),
            new Threat(last.aggressive(), from),
            SavedGame.of(game).result());

    assertThat(JSON.readValue(JSON.writeValueAsString(values), Values.class)).isEqualTo(values);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 1000})
  void winsAndLossesComeBack(int turns) {
    for (Score score : List.of(Score.winIn(turns), Score.lossIn(turns))) {
      assertThat(JSON.convertValue(JSON.valueToTree(score), Score.class)).isEqualTo(score);
    }
  }

  @Test
  void keepsTheFormsThatUsersStore() throws IOException {
    List<Object> values =
        List.of(
            Samples.OPENING,
            Line.of(Score.lossIn(2), List.of(TURN)),
            DrawRules.standard(),
            Rival.of(3, 7),
            new Shove(Square.parse("0a4"), Optional.empty()),
            GameResult.win(Side.WHITE, Reason.TIMEOUT),
            Square.parse("3d1"));
    JsonNode stored = JSON.readTree(Samples.fixture("values.json"));

    JsonNode today = stored.deepCopy();
    ((ObjectNode) today.get(5)).put("winner", "white");

    assertThat(JSON.readTree(JSON.writeValueAsString(values))).isEqualTo(today);
    for (int i = 0; i < values.size(); i++) {
      assertThat(JSON.treeToValue(stored.get(i), values.get(i).getClass()))
          .isEqualTo(values.get(i));
    }
  }

  @Test
  void writesWhatTheEngineFinds() {
    Position position = Position.parse("4/4/WB2/4|W3/4/4/1B2|W3/4/4/B3|W3/4/4/B3 b 0");
    try (Engine engine = Engine.builder().hashMegabytes(1).build()) {
      Analysis analysis = engine.search(position, Limits.depth(2));
      Turn best = analysis.bestTurn().orElseThrow();
      JsonNode json =
          JSON.valueToTree(
              Map.of(
                  "analysis",
                  analysis,
                  "outcome",
                  position.play(best).outcome().orElseThrow(),
                  "solution",
                  Solver.create(1).solve(position, Duration.ofMinutes(1)),
                  "review",
                  Reviewer.of(engine, Limits.depth(2)).review(Game.from(position), best)));

      assertThat(json.at("/analysis/bestTurn").asText()).isEqualTo(best.toString());
      assertThat(json.at("/analysis/lines/0/score/mate").asInt()).isEqualTo(1);
      assertThat(json.get("outcome"))
          .hasToString("{\"winner\":\"black\",\"reason\":\"empty_board\",\"emptiedBoard\":0}");
      assertThat(json.at("/solution/turnsToWin").asInt()).isEqualTo(1);
      assertThat(json.at("/review/before/mate").asInt()).isEqualTo(1);
    }
  }

  @Test
  void refusesWithTheCause() {
    assertThatThrownBy(
            () ->
                JSON.readValue("{\"start\":\"startpos\",\"turns\":[\"2a4a3:3b4b3\"]}", Game.class))
        .isInstanceOf(JsonMappingException.class)
        .hasMessageContainingAll("turn 1", "illegal");
    assertThatThrownBy(() -> JSON.readValue("{\"cp\":1.5}", Score.class))
        .hasMessageContaining("'cp' must be a whole number");
    assertThatThrownBy(() -> JSON.readValue("7", Position.class))
        .isInstanceOf(JsonMappingException.class)
        .hasMessageContainingAll("Position", "Number value (7)");
    assertThatThrownBy(() -> JSON.readValue("\"0a1a4:1b1b4\"", Turn.class))
        .isInstanceOf(JsonMappingException.class)
        .hasRootCauseInstanceOf(IllegalTurnException.class);
    assertThatThrownBy(() -> JSON.readValue("{}", Analysis.class))
        .hasMessageContaining("only written");
    assertThatThrownBy(() -> JSON.writeValueAsString(Limits.depth(3)))
        .isInstanceOf(JsonMappingException.class)
        .hasMessageContaining("Limits has no JSON form");
  }

  record Constants(Side side, Map<Side, Verdict> bySide, Outcome.Reason reason, DayOfWeek day) {}

  @Test
  void spellsOnlyOurConstantsInLowerCaseAndStillReadsThemInUpper() throws IOException {
    Constants constants =
        new Constants(
            Side.BLACK,
            Map.of(Side.WHITE, Verdict.MISSED_WIN),
            Outcome.Reason.TURN_LIMIT,
            DayOfWeek.MONDAY);
    String today =
        """
        {"side":"black","bySide":{"white":"missed_win"},"reason":"turn_limit","day":"MONDAY"}""";
    String released =
        """
        {"side":"BLACK","bySide":{"WHITE":"MISSED_WIN"},"reason":"TURN_LIMIT","day":"MONDAY"}""";

    assertThat(JSON.writeValueAsString(constants)).isEqualTo(today);
    assertThat(JSON.readValue(today, Constants.class)).isEqualTo(constants);
    assertThat(JSON.readValue(released, Constants.class)).isEqualTo(constants);
  }

  @Test
  void aDrawComesBackAsADrawAndALevelScoreDoesNot() {
    assertThat(JSON.convertValue(JSON.valueToTree(Score.draw()), Score.class).isDraw()).isTrue();
    assertThat(JSON.convertValue(JSON.valueToTree(Score.estimate(0)), Score.class).isDraw())
        .isFalse();
  }

  @Test
  void writesTheBooksTypes() {
    BookTurn best = Book.bundled().turns(Position.start()).get(0);
    Game game = Samples.randomGame(Game.from(Position.start()), 10, new Random(1));
    BookExit left = Book.bundled().exit(game).orElseThrow();

    JsonNode turn = JSON.valueToTree(best);
    JsonNode exit = JSON.valueToTree(left);

    assertThat(turn.get("turn").asText()).isEqualTo(best.turn().toString());
    assertThat(turn.get("depth").asInt()).isEqualTo(best.depth());
    assertThat(turn.get("variations").asLong()).isEqualTo(best.variations());
    assertThat(JSON.convertValue(turn, Line.class)).isEqualTo(best.line());
    assertThat(exit.get("index").asInt()).isEqualTo(left.index());
    assertThat(JSON.convertValue(exit.get("side"), Side.class)).isEqualTo(left.side());
    assertThat(JSON.convertValue(exit.get("best"), Line.class))
        .isEqualTo(left.best().map(BookTurn::line).orElse(null));
  }

  @ParameterizedTest
  @MethodSource("io.shobu.record.PublicValues#formless")
  void refusesWhatHasNoForm(Object value) {
    PublicValues.assertRefusal(catchThrowable(() -> JSON.writeValueAsString(value)), value);
  }

  record Event(@JsonTypeInfo(use = JsonTypeInfo.Id.CLASS) Object value) {}

  record Cached(Object value) {}

  static Stream<Object> readable() {
    return Stream.of(
        Samples.OPENING,
        Position.start(),
        TURN,
        TURN.passive(),
        Square.parse("3d1"),
        Side.WHITE,
        Score.estimate(35),
        Line.of(Score.lossIn(2), List.of(TURN)),
        DrawRules.standard(),
        Rival.of(3, 7),
        new Shove(Square.parse("0a4"), Optional.empty()),
        GameResult.win(Side.WHITE, Reason.TIMEOUT));
  }

  @ParameterizedTest
  @MethodSource("readable")
  void valuesComeBackUnderPolymorphicTyping(Object value) throws IOException {
    assertThat(JSON.readValue(JSON.writeValueAsString(new Event(value)), Event.class).value())
        .isEqualTo(value);
    for (As place : List.of(As.PROPERTY, As.WRAPPER_ARRAY, As.WRAPPER_OBJECT)) {
      ObjectMapper typed =
          JSON.copy()
              .activateDefaultTyping(
                  BasicPolymorphicTypeValidator.builder().allowIfSubType("io.shobu.").build(),
                  ObjectMapper.DefaultTyping.NON_FINAL,
                  place);
      assertThat(typed.readValue(typed.writeValueAsString(new Cached(value)), Cached.class).value())
          .isEqualTo(value);
    }
  }

  @ParameterizedTest
  @MethodSource("io.shobu.record.PublicValues#objects")
  void aTypesIdIsAllThatPolymorphicTypingAdds(Object value) throws IOException {
    ObjectNode expected = (ObjectNode) JSON.readTree(JSON.writeValueAsString(value));
    expected.put("@class", value.getClass().getName());

    assertThat(JSON.readTree(JSON.writeValueAsString(new Event(value))).get("value"))
        .isEqualTo(expected);
  }

  @Test
  void jacksonFindsIt() {
    assertThat(ObjectMapper.findModules()).hasAtLeastOneElementOfType(ShobuModule.class);
  }
}
