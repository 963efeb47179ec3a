package io.shobu.play.server;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.shobu.play.game.GameStore;
import io.shobu.play.game.Json;
import io.shobu.play.game.RefusedException;
import io.shobu.play.puzzle.PuzzleJudge;
import io.shobu.play.study.Analyser;
import java.time.Duration;
import java.util.function.Function;
import java.util.function.Supplier;

/** The routes that help a player. None of them works during a streak game. */
final class StudyRoutes {
  private static final int MAX_MILLIS = 5000;

  private final RoutesConfig routes;
  private final GameStore streak;

  private record Time(long millis) {
    Duration checked() {
      return Duration.ofMillis(Json.inRange("millis", millis, 0, MAX_MILLIS));
    }
  }

  StudyRoutes(RoutesConfig routes, GameStore streak) {
    this.routes = routes;
    this.streak = streak;
  }

  void add(GameStore practice, Analyser analyser, PuzzleJudge judge) {
    post("practice/hint", body -> practice.hint(body.revision()));
    post("analysis/lines", body -> analyser.lines(body.game(), body.as(Time.class).checked()));
    post("analysis/review", body -> analyser.review(body.game(), body.turn()));
    post("analysis/open", body -> Analyser.Opened.of(body.file()));
    post("puzzles/turn", body -> judge.judge(body.as(PuzzleJudge.Task.class), body.turn()));
    post("puzzles/hint", body -> judge.hint(body.as(PuzzleJudge.Task.class)));
    routes.get(GameRoutes.API + "puzzles", http -> answer(http, PuzzleJudge::puzzles));
  }

  private void post(String path, Function<RequestBody, Object> handler) {
    routes.post(
        GameRoutes.API + path,
        http -> {
          RequestBody body = RequestGuard.body(http);
          answer(http, () -> handler.apply(body));
        });
  }

  /** Checks twice, because a streak game can begin in another tab while the engine thinks. */
  private void answer(Context http, Supplier<Object> answer) {
    checkNoStreakGame();
    Object found = answer.get();
    checkNoStreakGame();
    http.json(found);
  }

  private void checkNoStreakGame() {
    if (streak.state().isInProgress()) {
      throw RefusedException.conflict(
          "there is no help during a streak game; finish it, or give it up");
    }
  }
}
