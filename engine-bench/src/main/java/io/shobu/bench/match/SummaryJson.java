package io.shobu.bench.match;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.Ascii;
import io.shobu.bench.match.play.Ending;
import io.shobu.bench.stats.Elo;
import io.shobu.bench.stats.Pentanomial;
import io.shobu.bench.stats.Sprt;
import io.shobu.rules.Side;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The content of {@code summary.json}. Scripts read it, so keys may be added but not changed. */
final class SummaryJson {
  private static final int VERSION = 1;

  private SummaryJson() {}

  static ObjectNode of(Scoreboard board) {
    Plan plan = board.plan();
    ObjectNode json =
        Json.object()
            .put("version", VERSION)
            .put("finished", board.isFinished())
            .put("games", board.games())
            .put("plannedGames", board.plannedGames());
    Sprt sprt = plan.sprt();
    if (sprt != null) {
      json.set("sprt", test(sprt, board));
    }
    ArrayNode engines = json.putArray("engines");
    board.standings().forEach(standing -> engines.add(engine(standing, plan)));
    ArrayNode duels = json.putArray("duels");
    plan.duels().forEach(duel -> duels.add(duel(duel, board)));
    putGames(json.putObject("black"), board.gamesOf(Side.BLACK));
    ObjectNode endings = json.putObject("endings");
    for (Ending ending : Ending.values()) {
      endings.put(ending.key(), board.gamesEndedBy(ending));
    }
    return json.set("plan", PlanJson.of(plan));
  }

  private static ObjectNode test(Sprt sprt, Scoreboard board) {
    return PlanJson.of(sprt)
        .put("verdict", Ascii.toLowerCase(board.verdict().name()))
        .put("pairs", board.tested().pairs())
        .put("llr", rounded(sprt.llr(board.tested())))
        .put("lowerBound", rounded(sprt.lowerBound()))
        .put("upperBound", rounded(sprt.upperBound()));
  }

  private static ObjectNode engine(Standing standing, Plan plan) {
    ObjectNode json = Json.object().put("name", plan.name(standing.engine()));
    putGames(json, standing.games());
    putPairs(json, standing.pairs());
    putGames(json.putObject("asBlack"), standing.gamesAs(Side.BLACK));
    putGames(json.putObject("asWhite"), standing.gamesAs(Side.WHITE));
    ObjectNode losses = json.put("forfeits", standing.forfeits()).putObject("lossesBy");
    for (Ending ending : Ending.values()) {
      if (!ending.isDraw()) {
        losses.put(ending.key(), standing.lossesBy(ending));
      }
    }
    return json.put("turns", standing.turns())
        .put("meanTurnMs", rounded(standing.meanTurnMillis()))
        .put("longestTurnMs", rounded(standing.longestTurnMillis()));
  }

  private static ObjectNode duel(Plan.Duel duel, Scoreboard board) {
    ObjectNode json =
        Json.object()
            .put("engine", board.plan().name(duel.first()))
            .put("opponent", board.plan().name(duel.second()));
    putGames(json, board.standing(duel.first()).gamesAgainst(duel.second()));
    putPairs(json, board.standing(duel.first()).pairsAgainst(duel.second()));
    return json;
  }

  private static void putGames(ObjectNode json, Tally tally) {
    json.put("games", tally.games())
        .put("wins", tally.wins())
        .put("draws", tally.draws())
        .put("losses", tally.losses())
        .put("score", rounded(tally.score()));
  }

  private static void putPairs(ObjectNode json, Pentanomial pairs) {
    json.put("pairs", pairs.pairs());
    ArrayNode counts = json.putArray("pentanomial");
    Arrays.stream(pairs.counts()).forEach(counts::add);
    putElo(json.putObject("elo"), pairs.elo());
    putElo(json.putObject("normalizedElo"), pairs.normalizedElo());
    json.put("los", rounded(pairs.los()));
  }

  private static void putElo(ObjectNode json, Elo elo) {
    json.put("value", rounded(elo.value()))
        .put("lower", rounded(elo.lower()))
        .put("upper", rounded(elo.upper()));
  }

  /** JSON has no infinity, so an open end of an interval is null. */
  private static @Nullable Double rounded(double value) {
    return Double.isFinite(value) ? Double.valueOf(Math.round(value * 1e4) / 1e4) : null;
  }
}
