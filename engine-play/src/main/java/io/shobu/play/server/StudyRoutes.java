package io.shobu.play.server;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.shobu.play.game.GameSession;
import io.shobu.play.game.GameStore;
import io.shobu.play.game.OpenedGame;
import io.shobu.play.game.RefusedException;
import io.shobu.play.puzzle.PuzzleJudge;
import io.shobu.play.puzzle.PuzzleRecord;
import io.shobu.play.study.Analyser;
import io.shobu.play.study.Explorer;
import io.shobu.protocol.json.Json;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;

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

  private record Index(int index) {}

  private record BrowserRecord(String current, List<String> solved) {}

  private interface Handler {
    Object answer(RequestBody body) throws IOException;
  }

  StudyRoutes(RoutesConfig routes, GameStore streak) {
    this.routes = routes;
    this.streak = streak;
  }

  void addAnalysis(GameStore practice, Analyser analyser) {
    post("practice/hint", body -> practice.hint(body.revision()));
    post("analysis/lines", body -> analyser.lines(body.game(), body.as(Time.class).checked()));
    post("analysis/book", body -> Explorer.lines(body.game()));
    post("analysis/review", body -> analyser.review(body.game(), body.turn()));
    post("analysis/review-game", body -> analyser.continueReview(body.game()));
    post(
        "analysis/retry",
        body -> analyser.retry(body.game(), body.as(Index.class).index(), body.turn()));
    post("analysis/open", body -> OpenedGame.of(GameSession.opened(body.file())));
  }

  void addPuzzles(PuzzleJudge judge, PuzzleRecord record) {
    routes.get(GameRoutes.API + "puzzles", http -> answer(http, PuzzleJudge::puzzles));
    post("puzzles/turn", body -> judge.judge(body.as(PuzzleJudge.Task.class), body.turn()));
    post("puzzles/hint", body -> judge.hint(body.as(PuzzleJudge.Task.class)));

    routes.get(GameRoutes.API + "puzzles/record", http -> answer(http, record::progress));
    post("puzzles/opened", body -> record.opened(body.position()));
    post("puzzles/shown", body -> record.shown(body.position()));
    post("puzzles/won", body -> record.won(body.position()));
    post(
        "puzzles/import",
        body -> {
          BrowserRecord held = body.as(BrowserRecord.class);
          return record.merge(held.current(), held.solved());
        });
  }

  private void post(String path, Handler handler) {
    routes.post(
        GameRoutes.API + path,
        http -> {
          RequestBody body = RequestGuard.body(http);
          answer(http, () -> handler.answer(body));
        });
  }

  /** Checks twice, because a streak game can begin in another tab while the engine thinks. */
  private void answer(Context http, Callable<Object> answer) throws Exception {
    checkNoStreakGame();
    Object found = answer.call();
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
