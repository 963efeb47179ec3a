package com.example.core;

import io.shobu.rules.Position;
import io.shobu.rules.Turn;
import io.shobu.search.Analysis;
import io.shobu.search.Engine;
import io.shobu.search.Limits;
import java.time.Duration;

public final class ChooseTurn {
  public static void main(String[] arguments) {
    Position position = Position.start().play(Turn.parse("0a1a2:1b1b2"));
    try (Engine engine = Engine.builder().threads(2).build()) {
      Analysis analysis = engine.search(position, Limits.time(Duration.ofSeconds(1)));
      Turn best = analysis.bestTurn().orElseThrow(); // Empty only if the game is over.
      System.out.println(best + " " + analysis.score());
      System.out.println(position.play(best).diagram());
    }
  }
}
