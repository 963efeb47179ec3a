package io.shobu.play.server;

import com.google.common.collect.ImmutableList;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import io.shobu.record.GameFormat;
import io.shobu.record.SavedGames;
import io.shobu.rules.Game;
import io.shobu.rules.IllegalTurnException;
import io.shobu.rules.Position;
import io.shobu.rules.Slide;
import io.shobu.rules.Turn;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Translates between HTTP and the tables. */
final class Routes {
  private static final Logger LOG = LoggerFactory.getLogger(Routes.class);
  static final String API = "/api/v1/";
  private static final int MAX_PRACTICE_LEVEL = 999;

  private final RoutesConfig routes;
  private final ImmutableList<String> notices;

  Routes(RoutesConfig routes, List<String> notices) {
    this.routes = routes;
    this.notices = ImmutableList.copyOf(notices);
  }

  void addAll(Table streak, Table practice, Analyst analyst) {
    routes.before(Guard::admit);

    addTable("streak", streak);
    addChange("streak/resign", streak, (state, body) -> state.sitting().resign());
    addChange("streak/next", streak, (state, body) -> state.nextGame());

    addTable("practice", practice);
    addChange("practice/new", practice, (state, body) -> newGame(body));
    addChange("practice/open", practice, (state, body) -> open(body));
    addChange(
        "practice/rewind",
        practice,
        (state, body) -> state.sitting().rewind(body.number("length", 0, Sitting.MAX_TURNS)));

    routes.post(API + "scene", http -> http.json(scene(Guard.body(http))));
    routes.post(
        API + "check",
        http ->
            http.json(Collections.singletonMap("reason", check(Guard.body(http)).orElse(null))));

    new StudyRoutes(streak, practice, analyst).addTo(routes);

    routes.get("/*", PageFiles::serve);
    addErrors();
  }

  private void addTable(String name, Table table) {
    routes.get(API + name, http -> show(http, table.state()));
    addChange(
        name + "/turn",
        table,
        (state, body) -> state.sitting().play(Turn.parse(body.text("turn"))));
    routes.post(API + name + "/reply", http -> show(http, table.reply(revision(http))));
    for (GameFormat format : GameFormat.values()) {
      String attachment = "attachment; filename=\"shobu-" + name + format.extension() + "\"";
      routes.get(
          API + name + "/game" + format.extension(),
          http ->
              http.header("Content-Disposition", attachment)
                  .contentType("application/octet-stream")
                  .result(SavedGames.toBytes(table.state().sitting().saved(), format)));
    }
  }

  private void addChange(String path, Table table, BiFunction<TableState, Fields, Sitting> change) {
    routes.post(
        API + path,
        http -> {
          Fields body = Guard.body(http);
          show(http, table.change(body.wholeNumber("revision"), now -> change.apply(now, body)));
        });
  }

  private void addErrors() {
    routes.exception(Refusal.class, (e, http) -> fail(http, e.status(), e.getMessage()));
    routes.exception(
        HttpResponseException.class,
        (e, http) -> fail(http, HttpStatus.forStatus(e.getStatus()), e.getMessage()));
    routes.exception(
        IllegalArgumentException.class,
        (e, http) -> fail(http, HttpStatus.BAD_REQUEST, e.getMessage()));
    routes.exception(
        IOException.class,
        (e, http) -> {
          LOG.warn("Could not save: {}", e.toString());
          String message = "the game could not be saved, so nothing changed: " + e.getMessage();
          fail(http, HttpStatus.INTERNAL_SERVER_ERROR, message);
        });
    routes.exception(
        Exception.class,
        (e, http) -> {
          LOG.error("A request failed", e);
          fail(http, HttpStatus.INTERNAL_SERVER_ERROR, "the server failed; its log says why");
        });
  }

  private void show(Context http, TableState state) {
    http.json(TableView.of(state, notices));
  }

  private static void fail(Context http, HttpStatus status, @Nullable String message) {
    http.status(status).json(Map.of("error", String.valueOf(message)));
  }

  private static long revision(Context http) {
    return Guard.body(http).wholeNumber("revision");
  }

  private static Sitting newGame(Fields body) {
    return Sitting.begin(
        Position.parse(body.text("start")),
        body.number("level", Sitting.TWO_PEOPLE, MAX_PRACTICE_LEVEL),
        body.side("side"));
  }

  private static Sitting open(Fields body) {
    return Sitting.opened(Requests.file(body));
  }

  private static Scene scene(Fields body) {
    Game game = Requests.game(body);
    return Scene.of(game, Ending.of(game));
  }

  private static Optional<String> check(Fields body) {
    Position position = Position.parse(body.text("position"));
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
