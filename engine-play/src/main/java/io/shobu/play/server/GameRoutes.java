package io.shobu.play.server;

import com.google.common.collect.ImmutableList;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.shobu.play.game.CoachFacts;
import io.shobu.play.game.GameArchive;
import io.shobu.play.game.GameSession;
import io.shobu.play.game.GameState;
import io.shobu.play.game.GameStore;
import io.shobu.play.game.GameView;
import io.shobu.play.game.Scene;
import io.shobu.protocol.json.Json;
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

  private record Start(String start) {}

  private record Players(long level, Side side) {
    int checkedLevel() {
      return Json.inRange("level", level, GameSession.TWO_PEOPLE, MAX_PRACTICE_LEVEL);
    }
  }

  private record Length(long length) {
    int checked() {
      return Json.inRange("length", length, 0, GameSession.MAX_TURNS);
    }
  }

  private record Passive(String passive) {}

  private record Slides(String position, String slides) {}

  GameRoutes(RoutesConfig routes, List<String> notices) {
    this.routes = routes;
    this.notices = ImmutableList.copyOf(notices);
  }

  void add(GameStore streak, GameStore practice, GameArchive archive) {
    addShared("streak", streak);
    addPlay("streak/resign", streak, (session, body) -> session.resign());
    addChange("streak/next", streak, (state, body) -> state.nextGame());

    addShared("practice", practice);
    addChange("practice/new", practice, (state, body) -> newGame(body));
    addChange("practice/open", practice, (state, body) -> GameSession.opened(body.file()));
    addChange(
        "practice/rewind",
        practice,
        (state, body) -> state.session().rewind(body.as(Length.class).checked()));

    addChange("practice/play-on", practice, (state, body) -> playOn(state, body));
    routes.post(
        API + "practice/open-finished",
        http -> {
          RequestBody body = RequestGuard.body(http);
          GameSession finished = archive.read(body.id());
          show(http, practice.change(body.revision(), state -> finished));
        });

    routes.post(
        API + "coach",
        http -> {
          RequestBody body = RequestGuard.body(http);
          http.json(
              CoachFacts.afterPassive(
                  body.position(), Slide.parse(body.as(Passive.class).passive())));
        });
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
    addPlay(name + "/turn", store, (session, body) -> session.play(body.turn()));
    routes.post(
        API + name + "/reply", http -> show(http, store.reply(RequestGuard.body(http).revision())));
    for (GameFormat format : GameFormat.values()) {
      routes.get(
          API + name + "/game" + format.extension(),
          http ->
              download(
                  http,
                  "shobu-" + name + format.extension(),
                  SavedGames.toBytes(store.state().session().saved(), format)));
    }
  }

  static void download(Context http, String name, byte[] file) {
    http.header("Content-Disposition", "attachment; filename=\"" + name + "\"")
        .contentType("application/octet-stream")
        .result(file);
  }

  private void addPlay(
      String path, GameStore store, BiFunction<GameSession, RequestBody, GameSession> action) {
    routes.post(
        API + path,
        http -> {
          RequestBody body = RequestGuard.body(http);
          show(http, store.play(body.revision(), now -> action.apply(now, body)));
        });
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

  private static GameSession newGame(RequestBody body) {
    Players players = body.as(Players.class);
    return GameSession.begin(
        Position.parse(body.as(Start.class).start()), players.checkedLevel(), players.side());
  }

  private static GameSession playOn(GameState state, RequestBody body) {
    Players players = body.as(Players.class);
    return state
        .session()
        .playOn(body.as(Length.class).checked(), players.checkedLevel(), players.side());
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
