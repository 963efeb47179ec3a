package io.shobu.bench.match.store;

import static io.shobu.BadInputException.checkInput;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Lists;
import io.shobu.BadInputException;
import io.shobu.bench.match.config.MatchConfig;
import io.shobu.bench.match.game.Pairing;
import io.shobu.bench.match.game.PlayedGame;
import io.shobu.bench.match.game.PlayedTurn;
import io.shobu.bench.match.game.Termination;
import io.shobu.protocol.json.Json;
import io.shobu.record.GameResult;
import io.shobu.record.SavedGame;
import io.shobu.rules.Game;
import io.shobu.rules.Side;
import io.shobu.rules.Turn;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What SSGF has no place for, kept in an extension; and a match's game as a saved game and back.
 */
record GameNotes(
    int version,
    String ending,
    List<Long> micros,
    List<String> scores,
    List<Integer> depths,
    List<Long> nodes,
    @JsonInclude(JsonInclude.Include.NON_DEFAULT) long forfeitMicros) {
  private static final String EXTENSION = "io.shobu.match";
  private static final int VERSION = 1;

  /** SSGF allows 1 MiB of metadata, so later turns are saved without their figures. */
  private static final int MAX_NOTED_TURNS = 10_000;

  static SavedGame save(PlayedGame game, MatchConfig config) {
    return headers(game, game.replay(), config)
        .comment(game.detail())
        .extension(EXTENSION, Json.MAPPER.valueToTree(of(game)))
        .build();
  }

  /** These turns, with the game's number, players and result. */
  static SavedGame.Builder headers(PlayedGame game, Game turns, MatchConfig config) {
    Pairing pairing = game.pairing();
    SavedGame.Builder saved =
        SavedGame.builder(turns).id(Integer.toString(pairing.number())).result(result(game));
    for (Side side : Side.values()) {
      saved.playerName(side, config.name(pairing.engine(side))).playerIsBot(side, true);
    }
    return saved;
  }

  /** Throws an IllegalArgumentException unless this is a game of that pairing. */
  static PlayedGame load(SavedGame saved, Pairing pairing, MatchConfig config) {
    JsonNode json = saved.extension(EXTENSION).orElseGet(Json.MAPPER::createObjectNode);
    checkInput(json.path("version").asInt() <= VERSION, "a newer release wrote it");
    checkInput(json.has("ending"), "it does not say how it ended");
    GameNotes notes = Json.MAPPER.convertValue(json, GameNotes.class);
    checkInput(
        saved.id().orElse("").equals(Integer.toString(pairing.number()))
            && saved.game().firstPosition().toString().equals(pairing.opening())
            && saved.playerName(Side.BLACK).orElse("").equals(config.name(pairing.black()))
            && saved.playerName(Side.WHITE).orElse("").equals(config.name(pairing.white())),
        "it is not game %s of this match",
        pairing.number());
    Termination termination =
        Arrays.stream(Termination.values())
            .filter(each -> each.key().equals(notes.ending))
            .findAny()
            .orElseThrow(() -> new BadInputException("it does not say how it ended"));
    checkInput(
        termination.isDraw() ? saved.result().isDraw() : saved.result().winner().isPresent(),
        "its result does not fit its ending");
    return new PlayedGame(
        pairing,
        notes.annotate(saved.game().turns()),
        saved.result().winner().orElse(null),
        termination,
        saved.comment().orElse(""),
        notes.forfeitMicros);
  }

  private static GameResult result(PlayedGame game) {
    Side winner = game.winner();
    if (winner == null) {
      return GameResult.draw(GameResult.Reason.ADJUDICATION);
    }
    return GameResult.win(
        winner,
        switch (game.termination()) {
          case EMPTY_BOARD, NO_LEGAL_TURN -> GameResult.Reason.RULES;
          case TIME, HANG -> GameResult.Reason.TIMEOUT;
          default -> GameResult.Reason.ADJUDICATION;
        });
  }

  private static GameNotes of(PlayedGame game) {
    List<PlayedTurn> turns = game.turns().stream().limit(MAX_NOTED_TURNS).toList();
    return new GameNotes(
        VERSION,
        game.termination().key(),
        Lists.transform(turns, PlayedTurn::micros),
        Lists.transform(turns, PlayedTurn::score),
        Lists.transform(turns, PlayedTurn::depth),
        Lists.transform(turns, PlayedTurn::nodes),
        game.forfeitMicros());
  }

  private List<PlayedTurn> annotate(List<Turn> turns) {
    return IntStream.range(0, turns.size())
        .mapToObj(
            i ->
                new PlayedTurn(
                    turns.get(i).toString(),
                    at(micros, i, 0L),
                    at(scores, i, ""),
                    at(depths, i, 0),
                    at(nodes, i, 0L)))
        .toList();
  }

  private static <T> T at(List<T> figures, int turn, T missing) {
    return turn < figures.size() ? figures.get(turn) : missing;
  }
}
