package io.shobu.bench.cli;

import static io.shobu.text.Text.quote;
import static java.util.Objects.requireNonNullElseGet;

import io.shobu.BadInputException;
import io.shobu.bench.match.Player;
import io.shobu.bench.match.TimeControl;
import io.shobu.bench.match.TournamentBuilder;
import java.io.File;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code match} that say who plays, and how long each may think. */
final class EngineOptions {
  @Option(
      names = "--engine",
      paramLabel = "SPEC",
      required = true,
      description = {
        "name=NAME,cmd=PROGRAM ARGS[,protocol=ugi|usp|line][,option.NAME=VALUE...], once for each"
            + " engine. Add tc=, movetime=, nodes=, depth=, margin= or timeout= to set that for"
            + " this engine alone; dir=PATH for its working folder; restart=on for a new process each game;"
            + " ponder=true to think on the other's time."
      })
  private List<String> specs = new ArrayList<>();

  @Option(
      names = "--tc",
      paramLabel = "[TURNS/][MIN:]SEC[+INC]",
      description =
          "A clock: the time for a game or for so many turns, plus seconds a turn; inf for none. --nodes and --depth may be added to it.")
  private @Nullable String clock;

  @Option(names = "--movetime", paramLabel = "MS", description = "Milliseconds a turn.")
  private @Nullable Long movetime;

  @Option(names = "--nodes", paramLabel = "N", description = "Nodes a turn.")
  private @Nullable Long nodes;

  @Option(names = "--depth", paramLabel = "N", description = "Depth a turn.")
  private @Nullable Long depth;

  @Option(
      names = "--margin",
      paramLabel = "MS",
      description = "How far an engine may overrun its time (default: ${DEFAULT-VALUE}).")
  private long margin = 100;

  @Option(
      names = "--timeout",
      paramLabel = "MS",
      description =
          "How long an engine may be silent, past any time it has, before it counts as hung"
              + " (default: 2000, or 60000 with only nodes or depth).")
  private @Nullable Long timeout;

  void addTo(TournamentBuilder tournament) {
    timeControl().ifPresent(tournament::timeControl);
    tournament.margin(Duration.ofMillis(margin));
    Optional.ofNullable(timeout).map(Duration::ofMillis).ifPresent(tournament::timeout);
    // The names that were given are taken first, so that a program's name never clashes with one.
    Set<String> taken = new HashSet<>();
    specs.forEach(spec -> taken.add(read(spec, text -> text.fields().getOrDefault("name", ""))));
    specs.forEach(spec -> tournament.add(read(spec, text -> player(text, taken))));
  }

  private static <T> T read(String spec, Function<EngineText, T> reader) {
    try {
      return reader.apply(EngineText.parse(spec));
    } catch (BadInputException e) {
      throw new BadInputException("--engine " + quote(spec) + ": " + e.getMessage(), e);
    }
  }

  private static Player player(EngineText text, Set<String> taken) {
    Map<String, String> fields = new LinkedHashMap<>(text.fields());
    String name =
        requireNonNullElseGet(fields.remove("name"), () -> freeName(text.command().get(0), taken));
    Player player = Player.process(name, text.command());
    fields.forEach(player::set);
    text.options().forEach(player::option);
    return player;
  }

  /** The program's file name, with a number from 2 if that is taken. */
  private static String freeName(String program, Set<String> taken) {
    String file = new File(program).getName();
    String name = file;
    for (int number = 2; !taken.add(name); number++) {
      name = file + "-" + number;
    }
    return name;
  }

  private Optional<TimeControl> timeControl() {
    List<TimeControl> given = new ArrayList<>();
    Optional.ofNullable(clock).map(TimeControl::clock).ifPresent(given::add);
    Optional.ofNullable(movetime)
        .map(Duration::ofMillis)
        .map(TimeControl::moveTime)
        .ifPresent(given::add);
    Optional.ofNullable(nodes).map(TimeControl::nodes).ifPresent(given::add);
    Optional.ofNullable(depth).map(TimeControl::depth).ifPresent(given::add);
    return given.stream().reduce(TimeControl::and);
  }
}
