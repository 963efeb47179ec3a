package io.shobu.play.server;

import com.google.common.collect.ImmutableList;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.shobu.play.game.GameSession;
import io.shobu.play.game.GameState;
import io.shobu.play.game.GameStore;
import io.shobu.play.game.GameView;
import io.shobu.play.game.Json;
import io.shobu.play.game.Scene;
import io.shobu.record.GameFormat;
import io.shobu.record.SavedGames;
import io.shobu.rules.IllegalTurnException;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.rules.Slide;
import io.shobu.rules.Turn;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/** The routes of the streak and of practice, and those that answer for the rules. */
final class GameRoutes {
  static final String API = "/api/v1/";
  private static final int MAX_PRACTICE_LEVEL = 999;

  private final RoutesConfig routes;
  private final ImmutableList<String> notices;

  private record NewGame(String start, long level, Side side) {}

  private record Rewind(long length) {}

  private record Slides(String position, String slides) {}

  GameRoutes(RoutesConfig routes, List<String> notices) {
    this.routes = routes;
    this.notices = ImmutableList.copyOf(notices);
  }

  void add(GameStore streak, GameStore practice) {
    addShared("streak", streak);
    addChange("streak/resign", streak, (state, body) -> state.session().resign());
    addChange("streak/next", streak, (state, body) -> state.nextGame());

    addShared("practice", practice);
    addChange("practice/new", practice, (state, body) -> newGame(body.as(NewGame.class)));
    addChange("practice/open", practice, (state, body) -> GameSession.opened(body.file()));
    addChange("practice/rewind", practice, (state, body) -> rewind(state, body));

    routes.post(API + "scene", http -> http.json(Scene.of(RequestGuard.body(http).game())));
    routes.post(
        API + "check",
        http ->
            http.json(
                Collections.singletonMap(
                    "reason", whyIllegal(RequestGuard.body(http).as(Slides.class)).orElse(null))));
  }

  private void addShared(String name, GameStore store) {
    routes.get(API + name, http -> show(http, store.state()));
    addChange(name + "/turn", store, (state, body) -> state.session().play(body.turn()));
    routes.post(
        API + name + "/reply", http -> show(http, store.reply(RequestGuard.body(http).revision())));
    for (GameFormat format : GameFormat.values()) {
      String attachment = "attachment; filename=\"shobu-" + name + format.extension() + "\"";
      routes.get(
          API + name + "/game" + format.extension(),
          http ->
              http.header("Content-Disposition", attachment)
                  .contentType("application/octet-stream")
                  .result(SavedGames.toBytes(store.state().session().saved(), format)));
    }
  }

  private void addChange(
      String path, GameStore store, BiFunction<GameState, RequestBody, GameSession> change) {
    routes.post(
        API + path,
        http -> {
          RequestBody body = RequestGuard.body(http);
          show(http, store.change(body.revision(), now -> change.apply(now, body)));
        });
  }

  private void show(Context http, GameState state) {
    http.json(GameView.of(state, notices));
  }

  private static GameSession rewind(GameState state, RequestBody body) {
    long length = body.as(Rewind.class).length();
    return state.session().rewind(Json.inRange("length", length, 0, GameSession.MAX_TURNS));
  }

  private static GameSession newGame(NewGame body) {
    int level = Json.inRange("level", body.level(), GameSession.TWO_PEOPLE, MAX_PRACTICE_LEVEL);
    return GameSession.begin(Position.parse(body.start()), level, body.side());
  }

  private static Optional<String> whyIllegal(Slides body) {
    Position position = Position.parse(body.position());
    try {
      return body.slides().contains(":")
          ? position.whyIllegal(Turn.parse(body.slides()))
          : position.whyIllegalPassive(Slide.parse(body.slides()));
    } catch (IllegalTurnException notAStraightLine) {
      return Optional.ofNullable(notAStraightLine.getMessage());
    }
  }
}
