package io.shobu.play.study;

import io.shobu.coach.Reviewer;
import io.shobu.coach.TurnReview;
import io.shobu.coach.Verdict;
import io.shobu.play.game.GameSession;
import io.shobu.play.game.GameView;
import io.shobu.play.game.Scene.TurnView;
import io.shobu.play.game.SearchQueue;
import io.shobu.record.SavedGame;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.rules.Turn;
import io.shobu.search.Analysis;
import io.shobu.search.Engine;
import io.shobu.search.Limits;
import io.shobu.search.Line;
import io.shobu.search.Score;
import io.shobu.search.Search;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Answers for Review and Analyse, in the JSON that study/types.js describes. Thread-safe. */
public final class Analyser implements AutoCloseable {
  private static final int LINES = 3;

  /** Nodes make a review as good on a slow machine, and the time keeps it from dragging. */
  private static final Limits REVIEW = Limits.nodes(400_000).withTime(Duration.ofSeconds(1));

  private final Engine engine = Engine.builder().build();
  private final SearchQueue searches;

  /** For the side that plays. */
  record Chances(String score, double win, double draw) {
    static Chances of(Score score) {
      return new Chances(score.toString(), score.winChance(), score.drawChance());
    }
  }

  record LineView(Chances chances, TurnView first, List<Turn> turns) {
    static LineView of(Position position, Line line) {
      return new LineView(
          Chances.of(line.score()), TurnView.of(position, line.turns().get(0)), line.turns());
    }
  }

  /** The best lines of a position, best first. */
  public record Lines(int depth, List<LineView> lines) {
    static Lines of(Position position, Analysis analysis) {
      return new Lines(
          analysis.depth(),
          analysis.lines().stream().map(line -> LineView.of(position, line)).toList());
    }
  }

  /** The review of one turn. */
  public record Reviewed(
      Side side,
      Verdict verdict,
      Chances before,
      Chances after,
      @Nullable TurnView better,
      @Nullable String reason) {
    static Reviewed of(TurnReview review) {
      Position position = review.position();
      return new Reviewed(
          position.sideToMove(),
          review.verdict(),
          Chances.of(review.before()),
          Chances.of(review.after()),
          review.better().map(line -> TurnView.of(position, line.turns().get(0))).orElse(null),
          review.reason().orElse(null));
    }
  }

  /** A saved game to study. */
  public record Opened(GameView.Names names, Position start, List<Turn> turns) {
    public static Opened of(SavedGame saved) {
      GameSession.checkLength(saved.game().length());
      return new Opened(
          GameView.Names.of(saved), saved.game().firstPosition(), saved.game().turns());
    }
  }

  public Analyser(SearchQueue searches) {
    this.searches = searches;
  }

  /** The best lines so far. Any later request cuts this one short, as its player has moved on. */
  public Lines lines(Game game, Duration time) {
    return searches.run(
        nextArrival -> {
          Search search = engine.start(game, Limits.time(time).withLines(LINES), found -> {});
          var unused = nextArrival.thenRun(search::stop);
          return Lines.of(game.position(), search.await());
        });
  }

  public Reviewed review(Game game, Turn turn) {
    return Reviewed.of(searches.run(unused -> Reviewer.of(engine, REVIEW).review(game, turn)));
  }

  @Override
  public void close() {
    engine.close();
  }
}
