package com.example.core;

import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Slide;
import io.shobu.rules.Turn;

public final class HalfTurns {
  public static void main(String[] arguments) {
    Game game = Game.start();
    Position position = game.position();

    // Offer the passive slides, and say why another is refused.
    System.out.println(position.passiveSlides().size() + " passive slides");
    position.whyIllegalPassive(Slide.parse("2a1a2")).ifPresent(System.out::println);

    // Once one is chosen, offer the attacks that go with it, and show what each would shove.
    Slide passive = Slide.parse("0a1a3");
    for (Slide attack : position.aggressiveSlides(passive)) {
      System.out.println(attack + (position.shove(attack).isPresent() ? " shoves" : " is quiet"));
    }

    // Nothing has changed until now, so taking back the first half costs nothing.
    game = game.play(Turn.of(passive, Slide.parse("1b1b3")));
    DrawRules.standard().outcome(game).ifPresent(System.out::println);
    System.out.println(game.position().sideToMove() + " to move");
  }
}
