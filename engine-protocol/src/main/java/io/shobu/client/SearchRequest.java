package io.shobu.client;

import static com.google.common.base.Preconditions.checkArgument;
import static io.shobu.BadInputException.checkInput;

import io.shobu.BadInputException;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Turn;
import io.shobu.search.Limits;
import io.shobu.text.Text;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * One search as the caller asked for it.
 *
 * @param opponent only its clock counts
 * @param grace how long the answer may take past the time in the limits
 */
record SearchRequest(
    Game game, Limits limits, Limits opponent, Duration grace, Consumer<EngineAnalysis> updates) {
  private static final int MAX_CAUSE = 300;

  SearchRequest {
    checkArgument(
        limits.rival().isEmpty(),
        "a rival cannot be sent as a limit; set the options Level and Seed");
    limits.turns().forEach(game.position()::play);
  }

  Position position() {
    return game.position();
  }

  /** How long to wait for the turn. */
  Duration timeout() {
    return Stream.concat(limits.time().stream(), limits.clock().stream())
        .min(Duration::compareTo)
        .orElse(Duration.ZERO)
        .plus(grace);
  }

  /** Reads the engine's answer in some notation, and checks it against the rules. */
  Turn legalTurn(String answer, Function<String, Turn> notation, Duration time)
      throws EngineException {
    try {
      Turn turn = notation.apply(answer);
      Position unused = position().play(turn);
      checkInput(
          limits.turns().isEmpty() || limits.turns().contains(turn),
          "it is none of the turns that it was given to choose from");
      return turn;
    } catch (BadInputException e) {
      String cause = Text.printable(String.valueOf(e.getMessage()), MAX_CAUSE);
      throw new EngineException(
          EngineException.Reason.ILLEGAL_TURN,
          "answered " + Text.quote(answer) + ": " + cause,
          time);
    }
  }

  /** The result from an engine that gives nothing but its turn. */
  EngineAnalysis turnAlone(String answer, Function<String, Turn> notation, Duration time)
      throws EngineException {
    return new EngineAnalysis(
        position(), List.of(legalTurn(answer, notation, time).toString()), InfoLines.NONE, time);
  }
}
