package io.shobu.testing;

import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.rules.Outcome;
import java.util.Optional;

/** Plain minimax over whole games, so that the draw rules judge each with all of its history. */
public final class GameMinimax {
  private final DrawRules rules;

  public GameMinimax(DrawRules rules) {
    this.rules = rules;
  }

  /** Whether the mover can force a win within this many turns of both sides. */
  public boolean wins(Game game, int plies) {
    return plies > 0
        && rules.outcome(game).isEmpty()
        && game.position().distinctTurns().stream()
            .anyMatch(turn -> loses(game.play(turn), plies - 1));
  }

  /** Whether the other side can force a win within this many turns of both sides. */
  public boolean loses(Game game, int plies) {
    Optional<Outcome> outcome = rules.outcome(game);
    if (outcome.isPresent()) {
      return outcome.get().winner().isPresent();
    }
    return plies > 0
        && game.position().distinctTurns().stream()
            .allMatch(turn -> wins(game.play(turn), plies - 1));
  }
}
