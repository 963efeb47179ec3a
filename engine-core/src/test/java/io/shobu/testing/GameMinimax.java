package io.shobu.testing;

import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.rules.Outcome;
import java.util.Optional;

/** Minimax over whole games by the public rules, so that every draw is seen. It is slow. */
public record GameMinimax(DrawRules rules) {
  /** Whether the mover can force a win within this many of its own turns. */
  public boolean wins(Game game, int turns) {
    return turns > 0
        && rules.outcome(game).isEmpty()
        && game.position().distinctTurns().stream()
            .anyMatch(turn -> loses(game.play(turn), turns - 1));
  }

  /** Whether the other side can force a win within this many of its own turns. */
  public boolean loses(Game game, int turns) {
    Optional<Outcome> outcome = rules.outcome(game);
    if (outcome.isPresent()) {
      return outcome.get().winner().isPresent();
    }
    return turns > 0
        && game.position().distinctTurns().stream().allMatch(turn -> wins(game.play(turn), turns));
  }
}
