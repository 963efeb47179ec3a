package io.shobu.play.server;

import io.shobu.play.game.GameSession;
import io.shobu.play.game.GameStore;
import io.shobu.play.game.OpenedGame;
import io.shobu.play.game.RefusedException;
import io.shobu.play.puzzle.PuzzleJudge;
import io.shobu.play.puzzle.PuzzleRecord;
import io.shobu.play.study.Analyser;
import io.shobu.play.study.Explorer;
import io.shobu.play.study.TreeEdits;
import io.shobu.play.study.TreeStore;
import io.shobu.protocol.json.Json;
import io.shobu.record.GameFormat;
import io.shobu.record.GameNode;
import io.shobu.record.SavedGame;
import io.shobu.record.SavedGames;
import io.shobu.rules.Turn;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** The routes that help a player. None of the help works during a streak game. */
final class StudyRoutes {
  private static final int MAX_MILLIS = 5000;

  private final Api api;
  private final GameStore streak;

  private record BrowserRecord(String current, List<String> solved) {}

  private record Line(List<String> turns) {
    List<Turn> parsed() {
      GameSession.checkLength(turns.size());
      return turns.stream().map(Turn::parse).toList();
    }
  }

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
    post(
        "analysis/annotated",
        body -> {
          SavedGame saved = body.json().has("pgn") ? pgn(body) : SavedGame.of(body.game());
          return Map.of("pgn", analyser.annotated(saved));
        });
    post("analysis/open", body -> OpenedGame.of(GameSession.opened(body.file())));
  }

  /** Ways to get a game. They give no help, so a streak game does not close them. */
  void addSources(GameStore practice) {
    api.post("collection", body -> body.collection().contents());
    api.post("streak/copy", body -> copy(streak, body));
    api.post("practice/copy", body -> copy(practice, body));
  }

  void addTree(TreeStore tree) {
    api.get("analysis/tree", unlessInStreak(http -> tree.view()));
    api.download(
        "analysis/tree/game.pgn",
        http -> "analysis.pgn",
        unlessInStreak(http -> SavedGames.toBytes(tree.saved(), GameFormat.PGN)));
    post("analysis/tree/open", body -> tree.open(body.revision(), pgn(body)));
    post("analysis/tree/new", body -> tree.begin(body.revision(), body.game()));
    addEdit(tree, "add", (node, body) -> TreeEdits.add(node, body.as(Line.class).parsed()));
    addEdit(tree, "promote", (node, body) -> TreeEdits.promote(node));
    addEdit(tree, "remove", (node, body) -> TreeEdits.remove(node));
    addEdit(tree, "remark", (node, body) -> TreeEdits.remark(node, body.text("text")));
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

  private void addEdit(
      TreeStore tree, String name, BiFunction<GameNode, RequestBody, GameNode> edit) {
    post(
        "analysis/tree/" + name,
        body ->
            tree.edit(
                body.revision(),
                Json.field(body.json(), "node", int.class),
                node -> edit.apply(node, body)));
  }

  private static SavedGame pgn(RequestBody body) {
    return SavedGames.parse(body.text("pgn"));
  }

  private static OpenedGame copy(GameStore store, RequestBody body) {
    return OpenedGame.of(store.at(body.revision()).session());
  }

  private void post(String path, Api.Handler<RequestBody, Object> handler) {
    api.post(path, unlessInStreak(handler));
  }

  /** Checks twice, because a streak game can begin in another tab while the engine thinks. */
  private <R, A> Api.Handler<R, A> unlessInStreak(Api.Handler<R, A> handler) {
    return request -> {
      checkNoStreakGame();
      A found = handler.answer(request);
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
