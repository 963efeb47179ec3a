package io.shobu.play.game;

import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Shove;
import io.shobu.rules.Side;
import io.shobu.rules.Slide;
import io.shobu.rules.Square;
import io.shobu.rules.Turn;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One moment of a game, with all that the page needs to show it and offer a turn without knowing
 * the rules. The page's types.js describes the same JSON.
 */
public record Scene(
    Position position,
    @Nullable Position previous,
    Side toMove,
    Map<Square, Side> stones,
    List<TurnView> legal,
    @Nullable TurnView last,
    @Nullable OutcomeView outcome,
    Map<Side, CoachFacts> coach) {

  /** A turn and what it does. */
  public record TurnView(Slide passive, Slide aggressive, @Nullable Shove shove) {
    public static TurnView of(Position before, Turn turn) {
      return new TurnView(
          turn.passive(), turn.aggressive(), before.shove(turn.aggressive()).orElse(null));
    }
  }

  /** The game's last position, under the standard draw rules. */
  public static Scene of(Game game) {
    return of(game, OutcomeView.of(game));
  }

  static Scene of(Game game, Optional<OutcomeView> outcome) {
    Position position = game.position();
    Optional<Position> previous = game.undo().map(Game::position);
    List<Turn> legal = outcome.isPresent() ? List.of() : position.legalTurns();
    return new Scene(
        position,
        previous.orElse(null),
        position.sideToMove(),
        position.stones(),
        legal.stream().map(turn -> TurnView.of(position, turn)).toList(),
        previous.map(before -> TurnView.of(before, game.lastTurn().orElseThrow())).orElse(null),
        outcome.orElse(null),
        CoachFacts.of(game));
  }
}
