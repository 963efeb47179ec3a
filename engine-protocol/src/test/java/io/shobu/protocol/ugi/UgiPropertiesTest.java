package io.shobu.protocol.ugi;

import static io.shobu.protocol.Positions.START;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.shobu.protocol.Client;
import io.shobu.protocol.RandomGames;
import io.shobu.protocol.session.EngineBackend;
import io.shobu.rules.Game;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

class UgiPropertiesTest {
  @Property(seed = "21", tries = 50)
  void anyGameCanBeSent(@ForAll long seed, @ForAll @IntRange(max = 120) int length) {
    Game game = RandomGames.play(seed, length);

    assertThat(PositionCommand.parse(new Arguments("fen " + game))).isEqualTo(game);
  }

  @Property(seed = "22", tries = 60)
  void eachGoGetsOneTurnWhateverSurroundsIt(@ForAll("commands") List<String> commands) {
    String script = commands.stream().map(line -> line + "\n").collect(joining("", "", "quit\n"));

    List<String> lines;
    try (EngineBackend engine = Client.quickEngine()) {
      lines = Client.pipe(script, (in, out) -> UgiSession.run(in, out, engine, "Test"));
    }

    assertThat(lines)
        .allMatch(line -> line.matches("(info|bestmove|response) .*|readyok"))
        .noneMatch(line -> line.contains("the engine failed"))
        .filteredOn(line -> line.startsWith("bestmove "))
        .hasSize((int) commands.stream().filter(line -> line.contains("go ")).count());
  }

  @Example
  void theClockRunsFromWhenGoWasRead() {
    GoCommand go =
        GoCommand.parse(
            new Arguments("movetime 3600000"), Game.start(), new Options(change -> {}, true));
    long anHourAgo = System.nanoTime() - Duration.ofHours(1).toNanos();
    List<String> info = new ArrayList<>();

    try (EngineBackend engine = Client.quickEngine()) {
      UgiFixture.assertLegal(new PendingSearch(go, anHourAgo, info::add).run(engine), START);
    }

    assertThat(info).last().asString().containsPattern(" time 3[6-9]\\d{5} ");
  }

  @Provide
  Arbitrary<List<String>> commands() {
    Arbitrary<String> command =
        Arbitraries.of(
            "go", "go", "stop", "ponderhit", "isready", "position", "query", "uginewgame", "? go");
    Arbitrary<String> words =
        Arbitraries.of(
                "depth 1",
                "nodes 0",
                "infinite",
                "ponder",
                "p1time -1",
                "p2time 3",
                "movetime",
                "startpos",
                "fen",
                "moves",
                "searchmoves",
                "0a1a2:1b1b2",
                START,
                "result",
                "é\0")
            .list()
            .ofMaxSize(3)
            .map(list -> String.join(" ", list));
    return command.flatMap(first -> words.map(rest -> first + " " + rest)).list().ofMaxSize(20);
  }
}
