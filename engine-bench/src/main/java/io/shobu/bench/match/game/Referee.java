package io.shobu.bench.match.game;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import io.shobu.bench.match.process.Forfeit;
import io.shobu.bench.match.process.Termination;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.rules.Outcome;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Runs one game. The engines are asked for turns only: the rules and the clocks are its own. */
final class Referee {
  private static final int MAX_CAUSE = 300;

  private final Pairing pairing;
  private final DrawRules drawRules;
  private final Player black;
  private final Player white;
  private final List<PlayedTurn> turns = new ArrayList<>();
  private Game game;

  private record Player(Side side, String name, ProtocolDriver driver, Clock clock) {}

  Referee(
      GameSettings settings,
      Pairing pairing,
      ProtocolDriver blackDriver,
      ProtocolDriver whiteDriver) {
    this.pairing = pairing;
    drawRules = DrawRules.of(settings.repetitions(), settings.maxTurns());
    black = enter(Side.BLACK, settings.engines().get(pairing.black()), blackDriver);
    white = enter(Side.WHITE, settings.engines().get(pairing.white()), whiteDriver);
    game = Game.from(Position.parse(pairing.opening()));
  }

  PlayedGame play() throws InterruptedException {
    Player asked = black;
    try {
      black.driver().newGame(game.position());
      asked = white;
      white.driver().newGame(game.position());
      Optional<Outcome> outcome = drawRules.outcome(game);
      while (outcome.isEmpty()) {
        asked = game.position().sideToMove() == Side.BLACK ? black : white;
        playTurn(asked);
        outcome = drawRules.outcome(game);
      }
      Outcome end = outcome.get();
      Termination termination = Termination.valueOf(end.reason().name());
      return new PlayedGame(pairing, turns, end.winner().orElse(null), termination, end.toString());
    } catch (Forfeit forfeit) {
      Side winner = asked.side().opponent();
      String detail = winner + " wins: " + asked.name() + " " + forfeit.getMessage();
      return new PlayedGame(pairing, turns, winner, forfeit.termination(), detail);
    }
  }

  private static Player enter(Side side, EngineConfig engine, ProtocolDriver driver) {
    return new Player(side, engine.name(), driver, new Clock(engine));
  }

  private void playTurn(Player mover) throws Forfeit, InterruptedException {
    Clock opponents = (mover.side() == Side.BLACK ? white : black).clock();
    ProtocolDriver.Answer answer = mover.driver().think(game, mover.clock(), opponents);
    mover.clock().charge(answer.nanos());
    try {
      game = game.play(mover.driver().readTurn(answer.text(), game.position()));
    } catch (IllegalArgumentException e) {
      throw new Forfeit(
          Termination.ILLEGAL_TURN,
          "answered "
              + Text.quote(answer.text())
              + ": "
              + Text.printable(String.valueOf(e.getMessage()), MAX_CAUSE));
    }
    SearchInfo info = answer.info();
    turns.add(
        new PlayedTurn(
            game.lastTurn().orElseThrow().toString(),
            NANOSECONDS.toMicros(answer.nanos()),
            info.score(),
            info.depth(),
            info.nodes()));
  }
}
