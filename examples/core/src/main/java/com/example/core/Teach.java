package com.example.core;

import io.shobu.coach.Coach;
import io.shobu.coach.Reviewer;
import io.shobu.coach.Threat;
import io.shobu.coach.TurnReview;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.rules.Side;
import io.shobu.search.Engine;
import io.shobu.search.Limits;

public final class Teach {
  public static void main(String[] arguments) {
    Game game = Game.parse("startpos moves 0a1b2:3a1b2 2a4a3:3a4a3 0b2a2:3b2a2");
    for (Threat threat : Coach.threatsTo(game.position(), Side.BLACK)) {
      System.out.println(threat.attack() + " would shove off " + threat.stone());
    }
    DrawRules rules = Reviewer.drawRulesOf(game);
    try (Engine engine = Engine.builder().drawRules(rules).build()) {
      for (TurnReview turn : Reviewer.of(engine, Limits.nodes(50_000)).review(game)) {
        System.out.println(turn.turn() + " " + turn.verdict() + " " + turn.reason().orElse(""));
      }
    }
  }
}
