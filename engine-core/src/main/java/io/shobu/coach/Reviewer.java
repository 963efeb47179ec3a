package io.shobu.coach;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.rules.Turn;
import io.shobu.search.Engine;
import io.shobu.search.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Compares each turn of a game with the best that an engine, the solver and the bundled book know.
 *
 * <pre>{@code
 * try (Engine engine = Engine.builder().build()) {
 *   for (TurnReview turn : Reviewer.of(engine, Limits.nodes(500_000)).review(game)) {
 *     turn.reason().ifPresent(reason -> System.out.println(turn.turn() + " " + reason));
 *   }
 * }
 * }</pre>
 *
 * <p>A reviewer holds a solver of up to 10 MiB and remembers nothing between calls. Any thread may
 * use it, and calls take turns. Its engine must not be running another search.
 */
public final class Reviewer {
  private final Assessor assessor;

  private Reviewer(Assessor assessor) {
    this.assessor = assessor;
  }

  /**
   * {@return a reviewer that searches 200,000 nodes at a time} With one thread, the same game
   * always gets the same review.
   */
  public static Reviewer of(Engine engine) {
    return of(engine, Limits.nodes(Assessor.DEFAULT_NODES));
  }

  /**
   * {@return a reviewer that searches with this engine, by its draw rules} It clears the engine's
   * table for each turn, so that a review does not depend on earlier searches.
   *
   * @param limits for each search. A turn usually takes two. Each proof gets the same time and
   *     nodes, but at least 2,000 nodes, or 200,000 if there is no limit on them.
   */
  public static Reviewer of(Engine engine, Limits limits) {
    return new Reviewer(new Assessor(requireNonNull(engine), limits));
  }

  /**
   * {@return the standard draw rules, or none if the game went on after they would have ended it}
   */
  public static DrawRules drawRulesOf(Game game) {
    boolean wentOn =
        Stream.iterate(game.undo(), Optional::isPresent, past -> past.orElseThrow().undo())
            .anyMatch(past -> DrawRules.standard().outcome(past.orElseThrow()).isPresent());
    return wentOn ? DrawRules.none() : DrawRules.standard();
  }

  /** {@return a review of the game that has not begun, for a caller that sets the pace} */
  public GameReview start(Game game) {
    return new GameReview(assessor, game);
  }

  /**
   * Reviews every turn, in order, as {@link GameReview} describes. An interrupt ends it early with
   * the turns finished so far, and leaves the thread's interrupt flag set.
   */
  public ImmutableList<TurnReview> review(Game game) {
    return review(game, turn -> {});
  }

  /** Like {@link #review(Game)}, handing over each turn when it is done, on the calling thread. */
  public ImmutableList<TurnReview> review(Game game, Consumer<TurnReview> progress) {
    GameReview review = start(game);
    List<TurnReview> told = new ArrayList<>();
    while (told.size() < game.length() && !Thread.currentThread().isInterrupted()) {
      ImmutableList<TurnReview> finished = review.turns();
      if (finished.size() == told.size()) {
        review.step();
      } else {
        TurnReview next = finished.get(told.size());
        told.add(next);
        progress.accept(next);
      }
    }
    return ImmutableList.copyOf(told);
  }

  /**
   * Reviews one turn as the next of a game. An interrupt makes it quick and shallow.
   *
   * @throws io.shobu.rules.IllegalTurnException if the turn is illegal there
   */
  public TurnReview review(Game game, Turn turn) {
    Assessment played = assessor.assess(game, turn);
    return assessor.survey(game, turn).judge(turn, played);
  }
}
