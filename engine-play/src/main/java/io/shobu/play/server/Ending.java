package io.shobu.play.server;

import io.shobu.record.GameResult;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.rules.Outcome;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How a game ended, as the page is told.
 *
 * @param winner null for a draw
 * @param reason an {@link Outcome.Reason} or a {@link GameResult.Reason}
 * @param board the one that was emptied, if any was
 */
record Ending(@Nullable String winner, String reason, @Nullable Integer board) {
  /** A declared win, such as by resignation, stands even where the draw rules would apply. */
  static Optional<Ending> of(Game game, GameResult declared) {
    String winner = declared.winner().map(Fields::spell).orElse(null);
    Ending byWord = new Ending(winner, Fields.spell(declared.reason()), null);
    if (winner != null && declared.reason() != GameResult.Reason.RULES) {
      return Optional.of(byWord);
    }
    return of(game).or(() -> declared.isDraw() ? Optional.of(byWord) : Optional.empty());
  }

  static Optional<Ending> of(Game game) {
    return DrawRules.standard().outcome(game).map(Ending::of);
  }

  private static Ending of(Outcome outcome) {
    return new Ending(
        outcome.winner().map(Fields::spell).orElse(null),
        Fields.spell(outcome.reason()),
        outcome.emptiedBoard().isPresent() ? outcome.emptiedBoard().getAsInt() : null);
  }
}
