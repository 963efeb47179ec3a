package io.shobu.play.server;

import io.shobu.play.game.GameSession;
import io.shobu.play.game.GameStore;
import io.shobu.play.game.OpenedGame;
import io.shobu.play.game.RefusedException;
import io.shobu.play.puzzle.PuzzleJudge;
import io.shobu.play.puzzle.PuzzleRecord;
import io.shobu.play.study.Analyser;
import io.shobu.play.study.Explorer;
import io.shobu.protocol.json.Json;
import java.time.Duration;
import java.util.List;

/** The routes that help a player. None of them works during a streak game. */
final class StudyRoutes {
  private static final int MAX_MILLIS = 5000;

  private final Api api;
  private final GameStore streak;

  private record BrowserRecord(String current, List<String> solved) {}

  StudyRoutes(Api api, GameStore streak) {
    this.api = api;
    this.streak = streak;
  }

  void addAnalysis(GameStore practice, Analyser analyser) {
    post("practice/hint", body -> practice.hint(body.revision()));
    post(
        "analysis/lines",
        body -> analyser.lines(body.game(), Duration.ofMillis(body.count("millis", MAX_MILLIS))));
    post("analysis/book", body -> Explorer.lines(body.game()));
    post("analysis/review", body -> analyser.review(body.game(), body.turn()));
    post("analysis/review-game", body -> analyser.continueReview(body.game()));
    post(
        "analysis/retry",
        body ->
            analyser.retry(body.game(), Json.field(body.json(), "index", int.class), body.turn()));
    post("analysis/open", body -> OpenedGame.of(GameSession.opened(body.file())));
  }

  void addPuzzles(PuzzleJudge judge, PuzzleRecord record) {
    api.get("puzzles", unlessInStreak(http -> PuzzleJudge.puzzles()));
    post("puzzles/turn", body -> judge.judge(body.as(PuzzleJudge.Task.class), body.turn()));
    post("puzzles/hint", body -> judge.hint(body.as(PuzzleJudge.Task.class)));

    api.get("puzzles/record", unlessInStreak(http -> record.progress()));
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

  private void post(String path, Api.Handler<RequestBody, Object> handler) {
    api.post(path, unlessInStreak(handler));
  }

  /** Checks twice, because a streak game can begin in another tab while the engine thinks. */
  private <R> Api.Handler<R, Object> unlessInStreak(Api.Handler<R, Object> handler) {
    return request -> {
      checkNoStreakGame();
      Object found = handler.answer(request);
      checkNoStreakGame();
      return found;
    };
  }

  private void checkNoStreakGame() {
    if (streak.state().isInProgress()) {
      throw RefusedException.conflict(
          "there is no help during a streak game; finish it, or give it up");
    }
  }
}
