package io.shobu.protocol.ugi;

import static io.shobu.BadInputException.checkInput;
import static io.shobu.text.Text.quote;

import io.shobu.BadInputException;
import io.shobu.rules.Game;
import io.shobu.rules.Outcome;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.rules.Turn;
import java.util.List;

/** Reads {@code position startpos|fen SFEN [moves TURN...]}. */
final class PositionCommand {
  private PositionCommand() {}

  static Game parse(Arguments arguments) {
    Game game = Game.from(firstPosition(arguments));
    for (String word : arguments.takeUntil("moves"::equals)) {
      checkInput(!Arguments.mightBeTurn(word), "%s is not expected before moves", quote(word));
      arguments.skip(word);
    }
    if (arguments.accept("moves")) {
      while (arguments.hasNext()) {
        game = play(game, arguments.take("a turn"));
      }
    }
    return game;
  }

  private static Position firstPosition(Arguments arguments) {
    if (arguments.accept("startpos")) {
      return Position.start();
    }
    boolean announced = arguments.accept("fen") || arguments.accept("sfen");
    List<String> fields = arguments.takeUntil("moves"::equals);
    checkInput(
        !fields.isEmpty(), announced ? "the SFEN is missing" : "startpos or fen SFEN is missing");
    return Position.parse(String.join(" ", fields));
  }

  private static Game play(Game game, String turn) {
    try {
      return game.play(Turn.parse(turn));
    } catch (BadInputException e) {
      throw new BadTurnException(game, e);
    }
  }

  /** A turn of the list that cannot be read or played. */
  static final class BadTurnException extends BadInputException {
    private static final long serialVersionUID = 1L;

    private final Side winner;

    BadTurnException(Game before, BadInputException cause) {
      super("turn " + (before.length() + 1) + ": " + cause.getMessage(), cause);
      Position position = before.position();
      winner = position.outcome().flatMap(Outcome::winner).orElse(position.sideToMove().opponent());
    }

    /** Who wins if the turn is a forfeit. */
    Side winner() {
      return winner;
    }
  }
}
