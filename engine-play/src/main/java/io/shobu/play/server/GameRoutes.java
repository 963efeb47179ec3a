package io.shobu.play.server;

import com.google.common.collect.ImmutableList;
import io.shobu.play.game.CoachFacts;
import io.shobu.play.game.GameArchive;
import io.shobu.play.game.GameSession;
import io.shobu.play.game.GameState;
import io.shobu.play.game.GameStore;
import io.shobu.play.game.GameView;
import io.shobu.play.game.Players;
import io.shobu.play.game.RatingAdvice;
import io.shobu.play.game.Scene;
import io.shobu.record.GameFormat;
import io.shobu.record.SavedGames;
import io.shobu.rules.IllegalTurnException;
import io.shobu.rules.Position;
import io.shobu.rules.Slide;
import io.shobu.rules.Turn;
import io.shobu.search.Rival;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/** The routes of the streak and of practice, and those that answer for the rules. */
final class GameRoutes {
  private static final int MAX_PRACTICE_LEVEL = 999;

  private final Api api;
  private final ImmutableList<String> notices;

  GameRoutes(Api api, List<String> notices) {
    this.api = api;
    this.notices = ImmutableList.copyOf(notices);
  }

  void add(GameStore streak, GameStore practice, GameArchive archive) {
    addShared("streak", streak);
    post("streak/resign", body -> streak.play(body.revision(), GameSession::resign));
    addChange("streak/next", streak, (state, body) -> state.nextGame());

    addShared("practice", practice);
    addChange("practice/new", practice, (state, body) -> newGame(body));
    addChange("practice/open", practice, (state, body) -> GameSession.opened(body.file()));
    addChange("practice/rewind", practice, (state, body) -> state.session().rewind(length(body)));
    addChange(
        "practice/play-on",
        practice,
        (state, body) -> state.session().playOn(length(body), players(body)));
    post(
        "practice/open-finished",
        body -> {
          GameSession finished = archive.read(body.text("id"));
          return practice.change(body.revision(), state -> finished);
        });

    api.get("practice/rating", http -> RatingAdvice.from(archive));

    api.post(
        "coach",
        body -> CoachFacts.afterPassive(body.position(), Slide.parse(body.text("passive"))));
    api.post("scene", body -> Scene.of(body.game()));
    api.post("check", body -> Collections.singletonMap("reason", whyIllegal(body).orElse(null)));
  }

  private void addShared(String name, GameStore store) {
    api.get(name, http -> GameView.of(store.state(), notices));
    post(name + "/turn", body -> store.play(body.revision(), now -> now.play(body.turn())));
    post(name + "/reply", body -> store.reply(body.revision()));
    for (GameFormat format : GameFormat.values()) {
      api.download(
          name + "/game" + format.extension(),
          http -> name + format.extension(),
          http -> SavedGames.toBytes(store.state().session().saved(), format));
    }
  }

  private void addChange(
      String path, GameStore store, BiFunction<GameState, RequestBody, GameSession> change) {
    post(path, body -> store.change(body.revision(), now -> change.apply(now, body)));
  }

  private void post(String path, Api.Handler<RequestBody, GameState> handler) {
    api.post(path, body -> GameView.of(handler.answer(body), notices));
  }

  private static GameSession newGame(RequestBody body) {
    return GameSession.begin(Position.parse(body.text("start")), players(body));
  }

  private static Players players(RequestBody body) {
    Integer elo = body.json().hasNonNull("elo") ? body.count("elo", Rival.MAX_ELO) : null;
    int level =
        elo == null || body.json().has("level") ? body.count("level", MAX_PRACTICE_LEVEL) : 0;
    return new Players(level, elo, body.side());
  }

  private static int length(RequestBody body) {
    return body.count("length", GameSession.MAX_TURNS);
  }

  private static Optional<String> whyIllegal(RequestBody body) {
    Position position = body.position();
    String slides = body.text("slides");
    try {
      return slides.contains(":")
          ? position.whyIllegal(Turn.parse(slides))
          : position.whyIllegalPassive(Slide.parse(slides));
    } catch (IllegalTurnException notAStraightLine) {
      return Optional.ofNullable(notAStraightLine.getMessage());
    }
  }
}
