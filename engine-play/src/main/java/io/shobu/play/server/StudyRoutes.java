package io.shobu.play.server;

import com.google.common.base.Suppliers;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.shobu.play.server.StudyViews.Opened;
import io.shobu.play.server.StudyViews.Options;
import io.shobu.play.server.StudyViews.Posed;
import io.shobu.play.server.StudyViews.Reviewed;
import io.shobu.protocol.puzzle.PuzzleFile;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Turn;
import io.shobu.search.Solution;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Supplier;

/** The routes that help a player, none of which stores anything or works in a streak game. */
final class StudyRoutes {
  private static final int MAX_MILLIS = 5000;
  private static final Supplier<List<Posed>> PUZZLES =
      Suppliers.memoize(
          () ->
              PuzzleFile.bundled().stream()
                  .map(puzzle -> new Posed(puzzle.position().toString(), puzzle.turns()))
                  .toList());

  private final Table streak;
  private final Table practice;
  private final Analyst analyst;

  StudyRoutes(Table streak, Table practice, Analyst analyst) {
    this.streak = streak;
    this.practice = practice;
    this.analyst = analyst;
  }

  void addTo(RoutesConfig routes) {
    add(routes, "practice/hint", body -> practice.hint(body.wholeNumber("revision")));
    add(routes, "analysis/lines", this::lines);
    add(routes, "analysis/review", this::review);
    add(routes, "analysis/open", body -> Opened.of(Requests.file(body)));
    add(routes, "puzzles/turn", this::judge);
    add(routes, "puzzles/hint", this::hint);
    routes.get(Routes.API + "puzzles", http -> help(http, PUZZLES::get));
  }

  private void add(RoutesConfig routes, String path, Help help) {
    routes.post(
        Routes.API + path,
        http -> {
          Fields body = Guard.body(http);
          help(http, () -> help.answer(body));
        });
  }

  /** Looks twice, because a streak game can begin in another tab while the engine thinks. */
  private void help(Context http, Callable<Object> answer) throws Exception {
    checkNoStreakGame();
    Object found = answer.call();
    checkNoStreakGame();
    http.json(found);
  }

  private void checkNoStreakGame() {
    if (streak.state().isInProgress()) {
      throw Refusal.conflict("there is no help during a streak game; finish it, or give it up");
    }
  }

  private Options lines(Fields body) {
    Game game = Requests.game(body);
    Duration time = Duration.ofMillis(body.number("millis", 0, MAX_MILLIS));
    return Options.of(game.position(), analyst.lines(game, time));
  }

  private Reviewed review(Fields body) {
    return Reviewed.of(analyst.review(Requests.game(body), Turn.parse(body.text("turn"))));
  }

  private PuzzleAnswer judge(Fields body) {
    Position position = Position.parse(body.text("position"));
    Turn turn = Turn.parse(body.text("turn"));
    int within = body.number("within", 1, PuzzleAnswer.MAX_TURNS);
    return analyst.solving(solver -> PuzzleAnswer.of(solver, position, turn, within));
  }

  private Scene.Move hint(Fields body) {
    Position position = Position.parse(body.text("position"));
    int within = body.number("within", 1, PuzzleAnswer.MAX_TURNS);
    Solution solution =
        analyst.solving(solver -> solver.solve(position, PuzzleAnswer.PROOF_TIME, within));
    return solution
        .bestTurn()
        .filter(turn -> solution.isWin())
        .map(turn -> Scene.Move.of(position, turn))
        .orElseThrow(() -> Refusal.conflict("no win in " + within + " was found here"));
  }

  private interface Help {
    Object answer(Fields body) throws IOException;
  }
}
