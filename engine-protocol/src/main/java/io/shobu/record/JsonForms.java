package io.shobu.record;

import static io.shobu.BadInputException.checkInput;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Streams;
import io.shobu.Explanation;
import io.shobu.book.BookExit;
import io.shobu.book.BookTurn;
import io.shobu.coach.SideSummary;
import io.shobu.coach.TurnReview;
import io.shobu.record.ssgf.Replay;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.rules.Outcome;
import io.shobu.rules.Position;
import io.shobu.rules.Shove;
import io.shobu.rules.Side;
import io.shobu.rules.Square;
import io.shobu.rules.Turn;
import io.shobu.search.Analysis;
import io.shobu.search.Line;
import io.shobu.search.Rival;
import io.shobu.search.Score;
import io.shobu.search.Solution;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The JSON objects that stand for the game's values. Readers pass over keys they do not know. */
final class JsonForms {
  private JsonForms() {}

  static ObjectNode write(Game game) {
    return object().put("start", game.firstPosition().toString()).set("turns", write(game.turns()));
  }

  static Game game(JsonNode json) {
    Game game = Game.from(Position.parse(text(json, "start")));
    for (Turn turn : turns(json)) {
      game = Replay.play(game, () -> turn);
    }
    return game;
  }

  static ObjectNode write(Score score) {
    ObjectNode json = object();
    score
        .turnsToWin()
        .ifPresentOrElse(
            turns -> json.put("mate", score.isWin() ? turns : -turns),
            () -> json.put("cp", score.centiUnits()));
    return json.put("win", toThousandths(score.winChance()))
        .put("draw", toThousandths(score.drawChance()))
        .put("loss", toThousandths(score.lossChance()));
  }

  static Score score(JsonNode json) {
    checkInput(json.has("cp") != json.has("mate"), "either 'cp' or 'mate' is needed");
    if (json.has("cp")) {
      int centiUnits = integer(json, "cp");
      boolean drawn = centiUnits == 0 && json.path("draw").asDouble() == 1;
      return drawn ? Score.draw() : Score.estimate(centiUnits);
    }
    int mate = integer(json, "mate");
    // Zero has no sign, so the chances tell who has won a finished game.
    boolean win = mate > 0 || (mate == 0 && json.path("win").asDouble() == 1);
    return win ? Score.winIn(mate) : Score.lossIn(-mate);
  }

  static ObjectNode write(Line line) {
    ObjectNode json = object().set("score", write(line.score()));
    return json.set("turns", write(line.turns()));
  }

  static Line line(JsonNode json) {
    return Line.of(score(json.path("score")), turns(json));
  }

  static ObjectNode write(DrawRules rules) {
    return object().put("repetitions", rules.repetitions()).put("maxTurns", rules.maxTurns());
  }

  static DrawRules drawRules(JsonNode json) {
    return DrawRules.of(integer(json, "repetitions"), integer(json, "maxTurns"));
  }

  static ObjectNode write(Rival rival) {
    ObjectNode json = object();
    rival
        .elo()
        .ifPresentOrElse(elo -> json.put("elo", elo), () -> json.put("level", rival.level()));
    return json.put("seed", rival.seed());
  }

  static Rival rival(JsonNode json) {
    JsonNode seed = json.path("seed");
    checkInput(seed.isIntegralNumber() && seed.canConvertToLong(), "'seed' must be a whole number");
    checkInput(json.has("elo") != json.has("level"), "a rival has either 'level' or 'elo'");
    return json.has("elo")
        ? Rival.ofElo(integer(json, "elo"), seed.longValue())
        : Rival.of(integer(json, "level"), seed.longValue());
  }

  static ObjectNode write(Shove shove) {
    return object().put("from", shove.from().toString()).put("to", textOrNull(shove.to()));
  }

  static Shove shove(JsonNode json) {
    return new Shove(
        Square.parse(text(json, "from")),
        json.hasNonNull("to") ? Optional.of(Square.parse(text(json, "to"))) : Optional.empty());
  }

  /** As in SSGF, which allows no other key. */
  static ObjectNode write(GameResult result) {
    return object().put("outcome", result.outcome()).put("reason", result.reason().toString());
  }

  static ObjectNode writeWithWinner(GameResult result) {
    return write(result).put("winner", textOrNull(result.winner().map(EnumNames::of)));
  }

  static GameResult result(JsonNode json) {
    return GameResult.parse(text(json, "outcome"), text(json, "reason"));
  }

  static ObjectNode write(Outcome outcome) {
    ObjectNode json =
        object()
            .put("winner", textOrNull(outcome.winner().map(EnumNames::of)))
            .put("reason", EnumNames.of(outcome.reason()));
    outcome.emptiedBoard().ifPresent(board -> json.put("emptiedBoard", board));
    return json;
  }

  static ObjectNode write(Analysis analysis) {
    ObjectNode json =
        object()
            .put("bestTurn", textOrNull(analysis.bestTurn()))
            .set("score", write(analysis.score()));
    json.put("depth", analysis.depth())
        .put("nodes", analysis.nodes())
        .put("timeMs", analysis.time().toMillis());
    json.putArray("lines").addAll(analysis.lines().stream().map(JsonForms::write).toList());
    return json;
  }

  static ObjectNode write(Solution solution) {
    ObjectNode json =
        object()
            .put("win", solution.isWin())
            .put("loss", solution.isLoss())
            .put("draw", solution.isDraw());
    solution.turnsToWin().ifPresent(turns -> json.put("turnsToWin", turns));
    json.put("shortest", solution.isShortest())
        .put("bestTurn", textOrNull(solution.bestTurn()))
        .put("turnsRuledOut", solution.turnsRuledOut())
        .put("nodes", solution.nodes())
        .put("timeMs", solution.time().toMillis());
    return json.set("line", write(solution.line()));
  }

  static ObjectNode write(TurnReview review) {
    ObjectNode json =
        object()
            .put("position", review.position().toString())
            .put("side", EnumNames.of(review.position().sideToMove()))
            .put("turn", review.turn().toString());
    json.set("before", write(review.before()));
    json.set("after", write(review.after()));
    json.set("explanation", review.explanation().map(JsonForms::write).orElse(null));
    return json.put("verdict", EnumNames.of(review.verdict()))
        .put("reason", textOrNull(review.reason()))
        .put("better", textOrNull(review.better().map(line -> line.turns().get(0))))
        .set("betterLine", review.better().map(JsonForms::write).orElse(null));
  }

  static ObjectNode write(Explanation explanation) {
    ObjectNode json =
        object().put("code", explanation.code()).put("message", explanation.toString());
    ObjectNode values = json.putObject("values");
    explanation.values().forEach((name, value) -> values.set(name, writeValue(value)));
    return json;
  }

  private static JsonNode writeValue(Object value) {
    if (value instanceof Integer number) {
      return object().numberNode(number);
    }
    if (value instanceof Boolean truth) {
      return object().booleanNode(truth);
    }
    if (value instanceof Explanation part) {
      return write(part);
    }
    if (value instanceof Outcome outcome) {
      return write(outcome);
    }
    return object().textNode(value instanceof Side side ? EnumNames.of(side) : value.toString());
  }

  static ObjectNode write(SideSummary summary) {
    ObjectNode json =
        object()
            .put("side", EnumNames.of(summary.side()))
            .putNull("accuracy")
            .putNull("turningPoint");
    summary.accuracy().ifPresent(accuracy -> json.put("accuracy", toThousandths(accuracy)));
    summary.turningPoint().ifPresent(index -> json.put("turningPoint", index + 1));
    ObjectNode counts = json.putObject("verdicts");
    summary.verdicts().forEach((verdict, count) -> counts.put(EnumNames.of(verdict), count));
    return json;
  }

  static ObjectNode write(BookTurn turn) {
    return object()
        .put("turn", turn.turn().toString())
        .put("depth", turn.depth())
        .put("variations", turn.variations())
        .setAll(write(turn.line()));
  }

  static ObjectNode write(BookExit exit) {
    return object()
        .put("index", exit.index())
        .put("side", EnumNames.of(exit.side()))
        .set("best", exit.best().map(JsonForms::write).orElse(null));
  }

  private static ArrayNode write(List<Turn> turns) {
    ArrayNode json = JsonNodeFactory.instance.arrayNode();
    turns.forEach(turn -> json.add(turn.toString()));
    return json;
  }

  private static List<Turn> turns(JsonNode json) {
    checkInput(json.path("turns").isArray(), "'turns' must be an array");
    return Streams.stream(json.path("turns")).map(turn -> Turn.parse(turn.asText())).toList();
  }

  private static String text(JsonNode json, String key) {
    checkInput(json.path(key).isTextual(), "'%s' must be a string", key);
    return json.path(key).asText();
  }

  private static int integer(JsonNode json, String key) {
    JsonNode value = json.path(key);
    checkInput(
        value.isIntegralNumber() && value.canConvertToInt(), "'%s' must be a whole number", key);
    return value.intValue();
  }

  private static @Nullable String textOrNull(Optional<?> value) {
    return value.map(Object::toString).orElse(null);
  }

  private static double toThousandths(double chance) {
    return Math.round(chance * 1000) / 1000.0;
  }

  private static ObjectNode object() {
    return JsonNodeFactory.instance.objectNode();
  }
}
