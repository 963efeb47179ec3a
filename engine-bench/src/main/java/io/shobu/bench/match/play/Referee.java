package io.shobu.bench.match.play;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.rules.Outcome;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Runs one game. The engines are asked for turns only: the rules and the clocks are its own. */
final class Referee {
  private final Fixture fixture;
  private final DrawRules drawRules;
  private final Contestant black;
  private final Contestant white;
  private final List<PlayedTurn> turns = new ArrayList<>();
  private Game game;

  private record Contestant(Side side, String name, Player player, Clock clock) {}

  Referee(Conditions conditions, Fixture fixture, Player blackPlayer, Player whitePlayer) {
    this.fixture = fixture;
    drawRules = conditions.drawRules();
    black = enter(Side.BLACK, conditions.engines().get(fixture.black()), blackPlayer);
    white = enter(Side.WHITE, conditions.engines().get(fixture.white()), whitePlayer);
    game = Game.from(Position.parse(fixture.opening()));
  }

  PlayedGame play() throws InterruptedException {
    Contestant asked = black;
    try {
      black.player().newGame(game.position());
      asked = white;
      white.player().newGame(game.position());
      Optional<Outcome> outcome = drawRules.outcome(game);
      while (outcome.isEmpty()) {
        asked = game.position().sideToMove() == Side.BLACK ? black : white;
        playTurn(asked);
        outcome = drawRules.outcome(game);
      }
      Outcome end = outcome.get();
      return new PlayedGame(
          fixture, turns, end.winner().orElse(null), Ending.of(end.reason()), end.toString());
    } catch (Forfeit forfeit) {
      Side winner = asked.side().opponent();
      String detail = winner + " wins: " + asked.name() + " " + forfeit.getMessage();
      return new PlayedGame(fixture, turns, winner, forfeit.ending(), detail);
    }
  }

  private static Contestant enter(Side side, EngineSpec engine, Player player) {
    return new Contestant(side, engine.name(), player, new Clock(engine));
  }

  private void playTurn(Contestant mover) throws Forfeit, InterruptedException {
    Clock opponents = (mover.side() == Side.BLACK ? white : black).clock();
    Player.Answer answer = mover.player().think(game, mover.clock(), opponents);
    mover.clock().charge(answer.nanos());
    try {
      game = game.play(mover.player().readTurn(answer.text(), game.position()));
    } catch (IllegalArgumentException e) {
      throw new Forfeit(
          Ending.ILLEGAL_TURN,
          "answered "
              + Forfeit.quote(answer.text())
              + ": "
              + Forfeit.plain(String.valueOf(e.getMessage())));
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
