package io.shobu.search;

import static org.assertj.core.api.Assertions.assertThat;

import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.rules.Turn;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * A seeded match with no clock, so that a new network cannot put level 1 out of a beginner's reach.
 */
class RivalStrengthTest {
  private static final int GAMES = 400;

  @Test
  @Tag("slow")
  void levelOneIsAFairMatchForABeginner() {
    double points = 0;
    try (Engine engine = Engine.builder().hashMegabytes(1).build()) {
      for (int seed = 0; seed < GAMES; seed++) {
        points += rivalsPoints(engine, seed);
      }
    }
    System.out.println("Level 1 took " + points + " of " + GAMES + " points from the beginner");
    assertThat(points / GAMES).isBetween(0.3, 0.8);
  }

  private static double rivalsPoints(Engine engine, int seed) {
    Side rival = seed % 2 == 0 ? Side.BLACK : Side.WHITE;
    Limits limits = Limits.rival(Rival.of(1, seed));
    Random random = new Random(seed);
    Game game = Game.start();
    while (DrawRules.standard().outcome(game).isEmpty()) {
      game =
          game.play(
              game.position().sideToMove() == rival
                  ? engine.search(game, limits).bestTurn().orElseThrow()
                  : beginnersTurn(game.position(), random));
    }
    return game.position()
        .outcome()
        .map(outcome -> outcome.winner().orElseThrow() == rival ? 1.0 : 0.0)
        .orElse(0.5);
  }

  /** Wins if it can, else shoves a stone off if it can, else plays at random. */
  private static Turn beginnersTurn(Position position, Random random) {
    List<Turn> legal = position.legalTurns();
    List<Turn> choices =
        Stream.<Predicate<Turn>>of(
                turn -> position.play(turn).outcome().isPresent(),
                turn -> position.shove(turn.aggressive()).filter(s -> s.to().isEmpty()).isPresent())
            .map(wish -> legal.stream().filter(wish).toList())
            .filter(turns -> !turns.isEmpty())
            .findFirst()
            .orElse(legal);
    return choices.get(random.nextInt(choices.size()));
  }
}
