package io.shobu.bench.cli;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/**
 * The options of {@code match} that say who plays, how long each may think, and when their scores
 * end a game.
 */
final class EngineOptions {
  @Option(
      names = "--engine",
      paramLabel = "SPEC",
      description = {
        "name=NAME,cmd=PROGRAM ARGS[,protocol=ugi|usp|line][,option.NAME=VALUE...], once for each"
            + " engine. Add tc=, movetime=, nodes=, depth=, margin= or timeout= to set that for"
            + " this engine alone; dir=PATH for its working folder; restart=on for a new process each game;"
            + " ponder=true to think on the other's time."
      })
  List<String> specs = new ArrayList<>();

  @Option(
      names = "--tc",
      paramLabel = "[TURNS/][MIN:]SEC[+INC]",
      description =
          "A clock: the time for a game or for so many turns, plus seconds a turn; inf for none. --nodes and --depth may be added to it.")
  @Nullable String clock;

  @Option(names = "--movetime", paramLabel = "MS", description = "Milliseconds a turn.")
  @Nullable Long movetime;

  @Option(names = "--nodes", paramLabel = "N", description = "Nodes a turn.")
  @Nullable Long nodes;

  @Option(names = "--depth", paramLabel = "N", description = "Depth a turn.")
  @Nullable Long depth;

  @Option(
      names = "--margin",
      paramLabel = "MS",
      description = "How far an engine may overrun its time (default: ${DEFAULT-VALUE}).")
  long margin = 100;

  @Option(
      names = "--timeout",
      paramLabel = "MS",
      description =
          "How long an engine may be silent, past any time it has, before it counts as hung"
              + " (default: 2000, or 60000 with only nodes or depth).")
  @Nullable Long timeout;

  @Option(
      names = "--resign",
      arity = "0..*",
      paramLabel = "KEY=N",
      description =
          "End a game once both engines put the same side score=CP ahead for movecount=N turns each (default: movecount=1,score=600).")
  @Nullable List<String> resign;

  @Option(
      names = "--draw",
      arity = "0..*",
      paramLabel = "KEY=N",
      description =
          "Draw a game once each engine has played movenumber=M turns, and both are within score=CP of 0 for movecount=N turns each (default: movenumber=0,movecount=1,score=0).")
  @Nullable List<String> draw;
}
