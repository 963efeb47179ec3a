package io.shobu.coach;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Turn;
import io.shobu.search.Engine;
import io.shobu.search.Limits;
import io.shobu.search.Line;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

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
  private static final long DEFAULT_NODES = 200_000;

  /** How many alternatives to a turn may prove to lose before the next is taken on trust. */
  private static final int MAX_REFUTED = 3;

  private final Engine engine;
  private final Limits limits;

  private Reviewer(Engine engine, Limits limits) {
    this.engine = engine;
    this.limits = limits;
  }

  /**
   * {@return a reviewer that searches {@value #DEFAULT_NODES} nodes at a time} With one thread, the
   * same game always gets the same review.
   */
  public static Reviewer of(Engine engine) {
    return of(engine, Limits.nodes(DEFAULT_NODES));
  }

  /**
   * {@return a reviewer that searches with this engine, by its draw rules} It clears the engine's
   * table for each turn, so that a review does not depend on earlier searches.
   *
   * @param limits for each search. A turn usually takes two.
   */
  public static Reviewer of(Engine engine, Limits limits) {
    return new Reviewer(requireNonNull(engine), limits.withLines(1));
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
    return new GameReview(this, game);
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
    Line played = lineOf(game, turn);
    return new TurnReview(game.position(), turn, played, bestOtherThan(game, turn).orElse(played));
  }

  /** Searches one turn alone. */
  Line lineOf(Game game, Turn turn) {
    engine.newGame();
    return bestOf(game, List.of(turn));
  }

  /**
   * The best turn with another result than this one; empty if there is none. The turn that was
   * played is judged by a search of its own, so each candidate gets one too, which may refute it.
   */
  Optional<Line> bestOtherThan(Game game, Turn turn) {
    Position position = game.position();
    List<Turn> others = new ArrayList<>(position.legalTurns());
    removeTwins(others, position, turn);
    engine.newGame();
    List<Line> found = new ArrayList<>();
    while (!others.isEmpty()) {
      Line best = bestOf(game, others);
      Turn candidate = best.turns().get(0);
      boolean isFinal = best.score().turnsToWin().isPresent() || found.size() == MAX_REFUTED;
      Line checked = isFinal ? best : bestOf(game, List.of(candidate));
      found.add(checked);
      if (isFinal || !checked.score().isLoss()) {
        break;
      }
      removeTwins(others, position, candidate);
    }
    return found.stream().max(Comparator.comparing(Line::score));
  }

  private Line bestOf(Game game, List<Turn> turns) {
    return engine.search(game, limits.withTurns(turns)).lines().get(0);
  }

  /** Removes a turn, and any other with the same result. */
  private static void removeTwins(List<Turn> turns, Position position, Turn turn) {
    Position result = position.play(turn);
    turns.removeIf(other -> position.play(other).equals(result));
  }
}
