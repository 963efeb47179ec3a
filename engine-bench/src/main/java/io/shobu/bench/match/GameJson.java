package io.shobu.bench.match;

import static com.google.common.base.Preconditions.checkArgument;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.shobu.bench.match.play.Ending;
import io.shobu.bench.match.play.Fixture;
import io.shobu.bench.match.play.PlayedGame;
import io.shobu.bench.match.play.PlayedTurn;
import io.shobu.record.GameResult;
import io.shobu.record.SavedGame;
import io.shobu.rules.Side;
import io.shobu.rules.Turn;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A match's game as a saved game and back. What SSGF has no place for goes in an extension. */
final class GameJson {
  private static final String EXTENSION = "io.shobu.match";
  private static final int VERSION = 1;

  /** SSGF allows 1 MiB of metadata, so later turns are saved without their figures. */
  private static final int MAX_NOTED_TURNS = 10_000;

  private GameJson() {}

  static SavedGame save(PlayedGame game, Plan plan) {
    Fixture fixture = game.fixture();
    SavedGame.Builder saved =
        SavedGame.builder(game.replay())
            .id(Integer.toString(fixture.number()))
            .result(result(game))
            .comment(game.detail())
            .extension(EXTENSION, notes(game));
    for (Side side : Side.values()) {
      saved.playerName(side, plan.name(fixture.engine(side))).playerIsBot(side, true);
    }
    return saved.build();
  }

  /** Throws an IllegalArgumentException unless this is a game of that fixture. */
  static PlayedGame load(SavedGame saved, Fixture fixture, Plan plan) {
    JsonNode notes = saved.extension(EXTENSION).orElseGet(Json::object);
    checkArgument(notes.path("version").asInt() <= VERSION, "a newer release wrote it");
    checkArgument(
        saved.id().orElse("").equals(Integer.toString(fixture.number()))
            && saved.game().firstPosition().toString().equals(fixture.opening())
            && saved.playerName(Side.BLACK).orElse("").equals(plan.name(fixture.black()))
            && saved.playerName(Side.WHITE).orElse("").equals(plan.name(fixture.white())),
        "it is not game %s of this match",
        fixture.number());
    Ending ending =
        Arrays.stream(Ending.values())
            .filter(each -> each.key().equals(notes.path("ending").asText()))
            .findAny()
            .orElseThrow(() -> new IllegalArgumentException("it does not say how it ended"));
    checkArgument(
        ending.isDraw() ? saved.result().isDraw() : saved.result().winner().isPresent(),
        "its result does not fit its ending");
    return new PlayedGame(
        fixture,
        turns(saved.game().turns(), notes),
        saved.result().winner().orElse(null),
        ending,
        saved.comment().orElse(""));
  }

  private static GameResult result(PlayedGame game) {
    Side winner = game.winner();
    if (winner == null) {
      return GameResult.draw(GameResult.Reason.ADJUDICATION);
    }
    return GameResult.win(
        winner,
        switch (game.ending()) {
          case EMPTY_BOARD, NO_LEGAL_TURN -> GameResult.Reason.RULES;
          case TIME, HANG -> GameResult.Reason.TIMEOUT;
          default -> GameResult.Reason.ADJUDICATION;
        });
  }

  private static ObjectNode notes(PlayedGame game) {
    ObjectNode notes = Json.object().put("version", VERSION).put("ending", game.ending().key());
    ArrayNode micros = notes.putArray("micros");
    ArrayNode scores = notes.putArray("scores");
    ArrayNode depths = notes.putArray("depths");
    ArrayNode nodes = notes.putArray("nodes");
    List<PlayedTurn> turns = game.turns();
    for (PlayedTurn turn : turns.subList(0, Math.min(turns.size(), MAX_NOTED_TURNS))) {
      micros.add(turn.micros());
      scores.add(turn.score());
      depths.add(turn.depth());
      nodes.add(turn.nodes());
    }
    return notes;
  }

  private static List<PlayedTurn> turns(List<Turn> turns, JsonNode notes) {
    List<PlayedTurn> played = new ArrayList<>();
    for (int i = 0; i < turns.size(); i++) {
      played.add(
          new PlayedTurn(
              turns.get(i).toString(),
              notes.path("micros").path(i).asLong(),
              notes.path("scores").path(i).asText(),
              notes.path("depths").path(i).asInt(),
              notes.path("nodes").path(i).asLong()));
    }
    return played;
  }
}
