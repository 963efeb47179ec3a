package io.shobu.play.game;

import io.shobu.record.GameResult;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.rules.Outcome;
import io.shobu.rules.Side;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How a game ended, as the page is told.
 *
 * @param winner null for a draw
 * @param reason an {@link Outcome.Reason} or a {@link GameResult.Reason}
 * @param board the one that was emptied, if any was
 */
public record OutcomeView(@Nullable Side winner, Enum<?> reason, @Nullable Integer board) {
  /** A declared win, such as by resignation, stands even where the draw rules would apply. */
  static Optional<OutcomeView> of(Game game, GameResult declared) {
    Side winner = declared.winner().orElse(null);
    OutcomeView asDeclared = new OutcomeView(winner, declared.reason(), null);
    if (winner != null && declared.reason() != GameResult.Reason.RULES) {
      return Optional.of(asDeclared);
    }
    return of(game).or(() -> declared.isDraw() ? Optional.of(asDeclared) : Optional.empty());
  }

  static Optional<OutcomeView> of(Game game) {
    return DrawRules.standard().outcome(game).map(OutcomeView::of);
  }

  private static OutcomeView of(Outcome outcome) {
    return new OutcomeView(
        outcome.winner().orElse(null),
        outcome.reason(),
        outcome.emptiedBoard().isPresent() ? outcome.emptiedBoard().getAsInt() : null);
  }
}
