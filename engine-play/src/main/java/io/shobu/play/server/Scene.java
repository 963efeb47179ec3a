package io.shobu.play.server;

import com.google.common.collect.ImmutableMap;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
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
record Scene(
    String position,
    @Nullable String previous,
    String toMove,
    Map<String, String> stones,
    List<Move> legal,
    @Nullable Move last,
    @Nullable Ending outcome,
    Map<String, Facts> coach) {

  /** A turn and what it does. */
  record Move(String passive, String aggressive, @Nullable Shoved shove) {
    static Move of(Position before, Turn turn) {
      Optional<Shoved> shove =
          before
              .shove(turn.aggressive())
              .map(s -> new Shoved(s.from().toString(), s.to().map(Square::toString).orElse(null)));
      return new Move(turn.passive().toString(), turn.aggressive().toString(), shove.orElse(null));
    }
  }

  /** A null {@code to} is off the board. */
  record Shoved(String from, @Nullable String to) {}

  static Scene of(Game game, Optional<Ending> ending) {
    Position position = game.position();
    Optional<Position> previous = game.undo().map(Game::position);
    List<Turn> legal = ending.isPresent() ? List.of() : position.legalTurns();
    return new Scene(
        position.toString(),
        previous.map(Position::toString).orElse(null),
        Fields.spell(position.sideToMove()),
        stonesOf(position),
        legal.stream().map(turn -> Move.of(position, turn)).toList(),
        previous.map(before -> Move.of(before, game.lastTurn().orElseThrow())).orElse(null),
        ending.orElse(null),
        ImmutableMap.of("black", Facts.of(game, Side.BLACK), "white", Facts.of(game, Side.WHITE)));
  }

  private static ImmutableMap<String, String> stonesOf(Position position) {
    ImmutableMap.Builder<String, String> stones = ImmutableMap.builder();
    for (Square square : Square.all()) {
      position.stoneAt(square).ifPresent(side -> stones.put(square.toString(), Fields.spell(side)));
    }
    return stones.buildOrThrow();
  }
}
