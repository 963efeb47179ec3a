package io.shobu.bench.match.game;

import static java.util.concurrent.TimeUnit.MICROSECONDS;

import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.rules.Outcome;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.search.Limits;
import io.shobu.search.Score;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Runs one game. The engines are asked for turns only: the rules and the clocks are its own. */
final class Referee {
  private final Pairing pairing;
  private final DrawRules drawRules;
  private final Adjudicator adjudicator;
  private final Seat black;
  private final Seat white;
  private final List<PlayedTurn> turns = new ArrayList<>();
  private Game game;

  private record Seat(Side side, String name, RunningEngine engine, Clock clock) {}

  Referee(
      GameSettings settings,
      Pairing pairing,
      RunningEngine blackEngine,
      RunningEngine whiteEngine) {
    this.pairing = pairing;
    drawRules = DrawRules.of(settings.repetitions(), settings.maxTurns());
    adjudicator = new Adjudicator(settings.adjudication());
    black = seat(Side.BLACK, settings.engines().get(pairing.black()), blackEngine);
    white = seat(Side.WHITE, settings.engines().get(pairing.white()), whiteEngine);
    game = Game.from(Position.parse(pairing.opening()));
  }

  PlayedGame play() throws InterruptedException {
    Seat asked = black;
    try {
      black.engine().newGame();
      asked = white;
      white.engine().newGame();
      Optional<PlayedGame> result = result();
      while (result.isEmpty()) {
        asked = game.position().sideToMove() == Side.BLACK ? black : white;
        Limits opponent = (asked.side() == Side.BLACK ? white : black).clock().limits();
        playTurn(asked, opponent);
        result = result();
        if (result.isEmpty()) {
          asked.engine().ponder(game, asked.clock().limits(), opponent);
        }
      }
      return result.get();
    } catch (ForfeitException forfeit) {
      Side winner = asked.side().opponent();
      String detail = winner + " wins: " + asked.name() + " " + forfeit.getMessage();
      return new PlayedGame(
          pairing,
          turns,
          winner,
          forfeit.termination(),
          detail,
          MICROSECONDS.convert(forfeit.time()));
    }
  }

  private static Seat seat(Side side, EngineConfig config, RunningEngine engine) {
    return new Seat(side, config.name(), engine, new Clock(config));
  }

  private void playTurn(Seat mover, Limits opponent) throws ForfeitException, InterruptedException {
    RunningEngine.Answer answer;
    try {
      answer = mover.engine().think(game, mover.clock().limits(), opponent);
    } catch (ForfeitException e) {
      // An answer that comes too late loses on time, whatever it says.
      if (e.termination() == Termination.ILLEGAL_TURN) {
        mover.clock().charge(e.time());
      }
      throw e;
    }
    mover.clock().charge(answer.time());
    game = game.play(answer.turn());
    adjudicator.add(mover.side(), answer.score());
    turns.add(
        new PlayedTurn(
            answer.turn().toString(),
            MICROSECONDS.convert(answer.time()),
            answer.score().map(Referee::asInUgi).orElse(""),
            answer.depth(),
            answer.nodes()));
  }

  /** The rules come first, then the engines' scores. */
  private Optional<PlayedGame> result() {
    Optional<Outcome> outcome = drawRules.outcome(game);
    if (outcome.isPresent()) {
      Outcome end = outcome.get();
      return ended(end.winner().orElse(null), Termination.of(end.reason()), end.toString());
    }
    Side leader = adjudicator.winner().orElse(null);
    if (leader != null) {
      return ended(leader, Termination.ADJUDICATED_WIN, leader + " wins by both engines' scores");
    }
    return adjudicator.isDraw()
        ? ended(null, Termination.ADJUDICATED_DRAW, "Draw by both engines' scores")
        : Optional.empty();
  }

  private Optional<PlayedGame> ended(
      @Nullable Side winner, Termination termination, String detail) {
    return Optional.of(new PlayedGame(pairing, turns, winner, termination, detail));
  }

  private static String asInUgi(Score score) {
    OptionalInt turns = score.turnsToWin();
    return turns.isPresent()
        ? "mate " + (score.isWin() ? turns.getAsInt() : -turns.getAsInt())
        : "cp " + score.centiUnits();
  }
}
