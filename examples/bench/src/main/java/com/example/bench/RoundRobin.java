package com.example.bench;

import io.shobu.bench.match.Player;
import io.shobu.bench.match.TimeControl;
import io.shobu.bench.match.Tournament;
import io.shobu.bench.match.TournamentResult;
import io.shobu.bot.Bot;
import io.shobu.search.Network;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

public final class RoundRobin {
  public static void main(String[] arguments) throws IOException, InterruptedException {
    Bot first = (game, limits) -> game.position().legalTurns().get(0);
    Bot priors =
        (game, limits) -> Network.bundled().priors(game.position()).keySet().asList().get(0);
    try (Tournament tournament =
        Tournament.builder()
            .add(Player.process("shobu", List.of(arguments[0])))
            .add(Player.bot("first", first))
            .add(Player.bot("priors", priors))
            .timeControl(TimeControl.nodes(2_000))
            .pairs(3)
            .open(Path.of(arguments[1]))) {
      TournamentResult result = tournament.play(game -> System.out.println(game));
      result.ranking().forEach(player -> System.out.println(player));
      System.out.println(result.report());
    }
  }
}
