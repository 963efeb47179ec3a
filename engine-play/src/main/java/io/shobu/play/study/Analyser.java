package io.shobu.play.study;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import io.shobu.coach.GameReview;
import io.shobu.coach.Reviewer;
import io.shobu.coach.TurnReview;
import io.shobu.play.game.RefusedException;
import io.shobu.play.game.Scene.TurnView;
import io.shobu.play.game.SearchQueue;
import io.shobu.protocol.json.Json;
import io.shobu.protocol.json.Reports;
import io.shobu.record.AnnotatedGames;
import io.shobu.record.GameFormat;
import io.shobu.record.SavedGame;
import io.shobu.record.SavedGames;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Turn;
import io.shobu.search.Analysis;
import io.shobu.search.Engine;
import io.shobu.search.Limits;
import io.shobu.search.Score;
import io.shobu.search.Search;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Answers for Review and Analyse, in the JSON that study/types.js describes. Thread-safe. */
public final class Analyser implements AutoCloseable {
  private static final int LINES = 3;

  /** The games whose reviews are kept, so that going on with one or coming back costs nothing. */
  private static final int KEPT_REVIEWS = 16;

  private final Engine engine = Engine.builder().build();
  private final Reviewer reviewer = Reviewer.of(engine);
  private final LoadingCache<Game, GameReview> reviews =
      CacheBuilder.newBuilder().maximumSize(KEPT_REVIEWS).build(CacheLoader.from(reviewer::start));
  private final SearchQueue searches;

  /** For the side that plays. */
  record Chances(String score, double win, double draw) {
    static Chances of(Score score) {
      return new Chances(score.toString(), score.winChance(), score.drawChance());
    }
  }

  /**
   * A line of the search or of the book.
   *
   * @param leadsTo the canonical position after its first turn, which mirror images share
   */
  record LineView(Chances chances, TurnView first, List<Turn> turns, Position leadsTo) {
    static LineView of(Position position, Score score, List<Turn> turns) {
      Turn first = turns.get(0);
      return new LineView(
          Chances.of(score), TurnView.of(position, first), turns, position.play(first).canonical());
    }
  }

  /** The best lines of a position, best first. */
  public record Lines(int depth, List<LineView> lines) {}

  /** The reviews of a game's first turns, and how many of its positions have been searched. */
  public record ReviewSoFar(
      int searched, List<ObjectNode> turns, ObjectNode summary, Explorer.@Nullable Exit leftBook) {}

  public Analyser(SearchQueue searches) {
    this.searches = searches;
  }

  /** The best lines so far. Any later request cuts this one short, as its player has moved on. */
  public Lines lines(Game game, Duration time) {
    return searches.run(
        nextArrival -> {
          engine.setDrawRules(DrawRules.standard());
          Search search = engine.start(game, Limits.time(time).withLines(LINES), found -> {});
          var unused = nextArrival.thenRun(search::stop);
          Analysis analysis = search.await();
          return new Lines(
              analysis.depth(),
              analysis.lines().stream()
                  .map(line -> LineView.of(game.position(), line.score(), line.turns()))
                  .toList());
        });
  }

  /** Reviews one turn as the next of a game. */
  public ObjectNode review(Game game, Turn turn) {
    return reviewing(game.play(turn), () -> drawn(reviewer.review(game, turn)));
  }

  /** Searches one more position of a game. Asking until every turn is there reviews it whole. */
  public ReviewSoFar continueReview(Game game) {
    return reviewing(
        game,
        () -> {
          GameReview review = reviews.getUnchecked(game);
          review.step();
          return new ReviewSoFar(
              review.searched(),
              review.turns().stream().map(Analyser::drawn).toList(),
              Reports.summary(review.turns()),
              Explorer.exit(game));
        });
  }

  /** Reviews a turn in place of the game's turn at an index, so that it agrees with that review. */
  public ObjectNode retry(Game game, int index, Turn turn) {
    Json.inRange("index", index, 0, game.length() - 1);
    return reviewing(
        game,
        () -> {
          GameReview review = reviews.getUnchecked(game);
          if (index >= review.turns().size()) {
            throw RefusedException.conflict(
                "that turn has not been reviewed yet; try again when it has");
          }
          return drawn(review.retry(index, turn));
        });
  }

  /** A game whose review is complete, as PGN with that review written in. */
  public String annotated(SavedGame saved) {
    List<TurnReview> turns =
        reviewing(saved.game(), () -> reviews.getUnchecked(saved.game()).turns());
    if (turns.size() < saved.game().length()) {
      throw RefusedException.conflict("the review is not complete yet; try again when it is");
    }
    return SavedGames.toString(AnnotatedGames.of(saved, turns), GameFormat.PGN);
  }

  @Override
  public void close() {
    engine.close();
  }

  private <T> T reviewing(Game game, Supplier<T> work) {
    return searches.run(
        unused -> {
          engine.setDrawRules(Reviewer.drawRulesOf(game));
          return work.get();
        });
  }

  /** A review in its usual form, but with turns that the page can draw and scores in words too. */
  private static ObjectNode drawn(TurnReview review) {
    Position position = review.position();
    ObjectNode json = Json.object(review);
    json.withObjectProperty("before").put("score", review.before().toString());
    json.withObjectProperty("after").put("score", review.after().toString());
    review
        .better()
        .ifPresent(line -> json.putPOJO("better", TurnView.of(position, line.turns().get(0))));
    return json.putPOJO("played", TurnView.of(position, review.turn()));
  }
}
