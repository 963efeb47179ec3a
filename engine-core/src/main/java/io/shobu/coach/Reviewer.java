package io.shobu.coach;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Turn;
import io.shobu.search.Analysis;
import io.shobu.search.Engine;
import io.shobu.search.Limits;
import io.shobu.search.Line;
import java.util.function.Consumer;

/**
 * Compares each turn of a game with the best that an engine finds.
 *
 * <pre>{@code
 * try (Engine engine = Engine.builder().build()) {
 *   for (TurnReview turn : Reviewer.of(engine, Limits.nodes(500_000)).review(game)) {
 *     turn.reason().ifPresent(reason -> System.out.println(turn.turn() + " " + reason));
 *   }
 * }
 * }</pre>
 *
 * <p>A reviewer has no state of its own, so any thread may use it; but its engine runs one search
 * at a time, and a second review during the first throws {@link IllegalStateException}.
 */
public final class Reviewer {
  private final Engine engine;
  private final Limits limits;

  private Reviewer(Engine engine, Limits limits) {
    this.engine = engine;
    this.limits = limits;
  }

  /**
   * {@return a reviewer that searches with this engine, by its draw rules}
   *
   * @param limits for each search. A turn takes one among all turns and, unless it is the best, a
   *     second and usually much shorter one of itself.
   */
  public static Reviewer of(Engine engine, Limits limits) {
    return new Reviewer(requireNonNull(engine), limits.withLines(1).withTurns(ImmutableList.of()));
  }

  /**
   * Reviews every turn, in order. An interrupt ends it early with the turns finished so far, and
   * leaves the thread's interrupt flag set.
   */
  public ImmutableList<TurnReview> review(Game game) {
    return review(game, turn -> {});
  }

  /** Like {@link #review(Game)}, handing over each turn when it is done, on the calling thread. */
  public ImmutableList<TurnReview> review(Game game, Consumer<TurnReview> progress) {
    ImmutableList.Builder<TurnReview> reviews = ImmutableList.builder();
    Game past = Game.from(game.firstPosition());
    for (Turn turn : game.turns()) {
      TurnReview review = review(past, turn);
      if (Thread.currentThread().isInterrupted()) {
        break;
      }
      reviews.add(review);
      progress.accept(review);
      past = past.play(turn);
    }
    return reviews.build();
  }

  /**
   * Reviews one turn as the next of a game. An interrupt makes it quick and shallow.
   *
   * @throws io.shobu.rules.IllegalTurnException if the turn is illegal there
   */
  public TurnReview review(Game game, Turn turn) {
    Position position = game.position();
    Position result = position.play(turn);
    Analysis all = engine.search(game, limits);
    Line best = all.lines().get(0);
    if (position.play(best.turns().get(0)).equals(result)) {
      return new TurnReview(position, turn, best, best);
    }
    Line played = engine.search(game, limitsFor(turn, all)).lines().get(0);
    boolean isAsGood = played.score().compareTo(best.score()) >= 0;
    return new TurnReview(position, turn, isAsGood ? played : best, played);
  }

  /**
   * Estimates compare fairly only at one depth. A forced win ends its search early, though, and a
   * slower win needs more depth to show.
   */
  private Limits limitsFor(Turn turn, Analysis all) {
    Limits alone = limits.withTurns(ImmutableList.of(turn));
    return all.score().isWin() ? alone : alone.withDepth(Math.max(1, all.depth()));
  }
}
