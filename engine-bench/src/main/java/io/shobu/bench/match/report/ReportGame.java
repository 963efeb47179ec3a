package io.shobu.bench.match.report;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.shobu.bench.match.config.MatchConfig;
import io.shobu.bench.match.config.OpeningSuite.Opening;
import io.shobu.bench.match.game.PlayedGame;
import io.shobu.bench.match.game.PlayedTurn;
import io.shobu.bench.match.store.PublishedGame;
import io.shobu.rules.Position;
import io.shobu.rules.Shove;
import io.shobu.rules.Side;
import io.shobu.rules.Square;
import io.shobu.rules.Turn;

/** A game as the report's script reads it. Shoves are spelt out, so the script needs no rules. */
final class ReportGame {
  private ReportGame() {}

  /** JSON that is safe within a script element. */
  static String json(PlayedGame game, MatchConfig config) {
    Position position = Position.parse(game.pairing().opening());
    Side winner = game.winner();
    ObjectNode json =
        JsonNodeFactory.instance
            .objectNode()
            .put("number", game.pairing().number())
            .put("black", config.name(game.pairing().black()))
            .put("white", config.name(game.pairing().white()))
            .put("winner", winner == null ? "" : letter(winner))
            .put("ending", game.termination().words())
            .put("forfeit", game.termination().isForfeit())
            .put("detail", PublishedGame.detail(game, config))
            .put(
                "opening",
                config.openings().named(game.pairing().opening()).map(ReportGame::label).orElse(""))
            .put("stones", stones(position))
            .put("first", letter(position.sideToMove()));
    ArrayNode turns = json.putArray("turns");
    for (PlayedTurn played : game.turns()) {
      Turn turn = Turn.parse(played.turn());
      turns
          .addArray()
          .add(played.turn())
          .add(position.shove(turn.aggressive()).map(ReportGame::squares).orElse(""))
          .add(played.score())
          .add(played.depth())
          .add(Math.round(played.micros() / 1000.0));
      position = position.play(turn);
    }
    return json.toString().replace("<", "\\u003c");
  }

  private static String label(Opening opening) {
    boolean hasBoth = !opening.name().isEmpty() && !opening.turns().isEmpty();
    return opening.name() + (hasBoth ? ": " : "") + opening.turns();
  }

  private static String stones(Position position) {
    return Square.all().stream()
        .map(square -> position.stoneAt(square).map(ReportGame::letter).orElse("."))
        .collect(joining());
  }

  /** Written as a slide is, with the board named once; a stone that falls has no second square. */
  private static String squares(Shove shove) {
    return shove.from() + shove.to().map(to -> to.toString().substring(1)).orElse("");
  }

  private static String letter(Side side) {
    return side == Side.BLACK ? "b" : "w";
  }
}
