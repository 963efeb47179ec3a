package io.shobu.protocol.ugi;

import static io.shobu.BadInputException.checkInput;
import static io.shobu.text.Text.quote;

import io.shobu.BadInputException;
import io.shobu.rules.Game;
import io.shobu.rules.Outcome;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.rules.Turn;
import io.shobu.text.Grammar;

/** Reads {@code position startpos|fen SFEN [moves TURN...]}. */
final class PositionCommand {
  private PositionCommand() {}

  static Game parse(Arguments arguments) {
    Grammar.Command command = Grammar.command(arguments.takeRest());
    checkInput(!command.position().isEmpty(), "startpos or fen SFEN is missing");
    Game game = Game.from(Position.parse(command.position()));
    for (String word : command.strays()) {
      checkInput(!Arguments.mightBeTurn(word), "%s is not expected before moves", quote(word));
      arguments.skip(word);
    }
    for (String turn : command.turns()) {
      game = play(game, turn);
    }
    return game;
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
