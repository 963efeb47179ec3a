package io.shobu.search;

import io.shobu.internal.eval.Evaluator;
import io.shobu.rules.Position;

/**
 * A caller's own judgement of positions, for {@link Engine.Builder#evaluation}. The search still
 * finds the wins, losses and draws, and orders and prunes turns by the network's policy.
 *
 * <p>An engine with several threads calls it from all of them at once. Until {@link Engine#newGame}
 * it must give the same position the same score, since scores are cached.
 */
@FunctionalInterface
public interface Evaluation {
  /** The furthest from zero that a score may be. Later releases allow at least this. */
  int LIMIT = Evaluator.LIMIT;

  /**
   * {@return how good a position is for the side to move, in centi-units within {@link #LIMIT}} The
   * search's margins expect a stone to be worth 100 to 300. An exception, or a score out of range,
   * ends the search with an {@link IllegalStateException} and leaves the engine usable.
   *
   * @param position one that is not over; its count of turns played is always 0
   */
  int evaluate(Position position);
}
