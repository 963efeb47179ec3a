package io.shobu.protocol.ugi;

import static io.shobu.text.Text.quote;

import com.google.common.base.Ascii;
import io.shobu.BadInputException;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.rules.Outcome;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The game that the client has set, and the answers to its questions about it. */
final class CurrentGame {
  private Game game = Game.start();

  /**
   * Who has won because the other side's turn in the last {@code position} was illegal. A client
   * that knows no rules passes such a turn on, and would otherwise ask for the next one for ever.
   */
  private @Nullable Side winnerByForfeit;

  Game game() {
    return game;
  }

  void set(Game next) {
    game = next;
    winnerByForfeit = null;
  }

  /** Carries out {@code position}. */
  void read(Arguments arguments) {
    try {
      set(PositionCommand.parse(arguments));
    } catch (PositionCommand.BadTurnException e) {
      winnerByForfeit = e.winner();
      throw e;
    }
  }

  /** The answer to {@code query}. */
  String answer(Arguments arguments, DrawRules rules) {
    String question = arguments.take("the question (p1turn, gameover or result)");
    return switch (Ascii.toLowerCase(question)) {
      case "p1turn" -> String.valueOf(game.position().sideToMove() == Side.BLACK);
      case "gameover" -> String.valueOf(result(rules).isPresent());
      case "result" -> result(rules).orElse("none");
      default ->
          throw new BadInputException(quote(question) + " is not p1turn, gameover or result");
    };
  }

  /** The answer to {@code d}. The position's own diagram knows of wins only. */
  String diagram(DrawRules rules) {
    Optional<Outcome> draw = rules.outcome(game).filter(end -> end.winner().isEmpty());
    Position position = game.position();
    return position.diagram() + draw.map(end -> end + "\n").orElse("") + "SFEN: " + position;
  }

  private Optional<String> result(DrawRules rules) {
    return winnerByForfeit != null
        ? Optional.of(win(winnerByForfeit))
        : rules.outcome(game).map(end -> end.winner().map(CurrentGame::win).orElse("draw"));
  }

  private static String win(Side winner) {
    return winner == Side.BLACK ? "p1win" : "p2win";
  }
}
