package com.example.core;

import io.shobu.rules.Game;
import io.shobu.search.Analysis;
import io.shobu.search.Engine;
import io.shobu.search.Limits;
import io.shobu.search.Search;
import io.shobu.search.SearchListener;
import java.io.IOException;

public final class LiveAnalysis {
  public static void main(String[] arguments) throws IOException {
    try (Engine engine = Engine.builder().build()) {
      SearchListener show = progress -> System.out.println(progress);
      Search search = engine.start(Game.start(), Limits.infinite().withLines(3), show);
      System.in.read(); // The search runs until you press Enter.
      search.stop();
      Analysis analysis = search.await();
      analysis.lines().forEach(line -> System.out.println("final " + line));
    }
  }
}
