package io.shobu.protocol.ugi;

import io.shobu.protocol.session.Backend;
import io.shobu.protocol.session.WarmingEngine;
import io.shobu.rules.Game;
import io.shobu.search.Engine;

/** Runs one search through the protocol, so that no class is first loaded while a clock runs. */
final class ProtocolWarmUp {
  /** A stone is missing, so that no book answers in place of the search. */
  private static final String POSITION =
      "fen WWW1/4/4/BBBB|WWWW/4/4/BBBB|WWWW/4/4/BBBB|WWWW/4/4/BBBB b 0 moves 0a1a2:1b1b2";

  private static final String GO = "p1time 900 p2time 900 p1inc 9 p2inc 9 movetime 90 nodes 900";

  private ProtocolWarmUp() {}

  static void run(Options options, boolean searches) {
    Game game = PositionCommand.parse(new Arguments(POSITION));
    GoCommand go = GoCommand.parse(new Arguments(GO), game, options);
    if (!searches) {
      return;
    }
    try (Backend scratch =
        WarmingEngine.start(Engine.builder().hashMegabytes(1)::build, engine -> {})) {
      var unused = new PendingSearch(go, System.nanoTime(), line -> {}).run(scratch);
    }
    // The first collection would otherwise copy the network and the caches during a game.
    System.gc();
  }
}
