package io.shobu.protocol.json;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.ImmutableMap;
import io.shobu.book.Book;
import io.shobu.book.BookTurn;
import io.shobu.coach.SideSummary;
import io.shobu.coach.TurnReview;
import io.shobu.record.SavedGame;
import io.shobu.rules.Outcome;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.search.Analysis;
import io.shobu.search.Solution;
import java.util.List;

/** What {@code --json} prints: the module's form of a value, with a version and what was asked. */
public final class Reports {
  private static final int VERSION = 1;

  private Reports() {}

  public static ObjectNode analysis(Position position, Analysis analysis) {
    return about(position)
        .put("outcome", position.outcome().map(Outcome::toString).orElse(null))
        .setAll(Json.object(analysis));
  }

  public static ObjectNode book(Position position, List<BookTurn> turns) {
    return about(position)
        .put("bestTurn", turns.isEmpty() ? null : turns.get(0).turn().toString())
        .set("lines", Json.MAPPER.valueToTree(turns));
  }

  public static ObjectNode solve(Position position, Solution solution) {
    return about(position).setAll(Json.object(solution));
  }

  public static ObjectNode review(SavedGame saved, List<TurnReview> turns) {
    ObjectNode json =
        versioned()
            .put("start", saved.game().firstPosition().toString())
            .put("result", saved.result().toString())
            .put(
                "leftBook",
                Book.bundled().exit(saved.game()).map(exit -> exit.index() + 1).orElse(null));
    json.set("summary", summary(turns));
    ArrayNode entries = json.putArray("turns");
    for (int i = 0; i < turns.size(); i++) {
      entries.addObject().put("number", i + 1).setAll(Json.object(turns.get(i)));
    }
    return json;
  }

  /** Each side's summary, under its name. */
  public static ObjectNode summary(List<TurnReview> turns) {
    return Json.object(
        ImmutableMap.of(
            "black",
            SideSummary.of(Side.BLACK, turns),
            "white",
            SideSummary.of(Side.WHITE, turns)));
  }

  private static ObjectNode about(Position position) {
    return versioned().put("position", position.toString());
  }

  private static ObjectNode versioned() {
    return Json.MAPPER.createObjectNode().put("version", VERSION);
  }
}
