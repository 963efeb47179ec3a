package com.example.protocol;

import io.shobu.client.EngineClient;
import io.shobu.client.EngineException;
import io.shobu.rules.Game;
import io.shobu.search.Limits;
import java.time.Duration;
import java.util.List;

public final class AskAnotherEngine {
  public static void main(String[] command) throws InterruptedException {
    Game game = Game.parse("startpos moves 0a1a2:1b1b2");
    try (EngineClient other = EngineClient.start(List.of(command))) {
      Limits limits = Limits.time(Duration.ofMillis(200));
      other.search(game, limits).bestTurn().ifPresent(System.out::println);
    } catch (EngineException e) {
      System.out.println(e.reason() + ": " + e.getMessage()); // Its process is gone by now.
    }
  }
}
