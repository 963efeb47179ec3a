package io.shobu.bench.cli;

import static io.shobu.BadInputException.checkInput;
import static io.shobu.text.Text.quote;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Longs;
import io.shobu.BadInputException;
import io.shobu.bench.match.Player;
import io.shobu.bench.match.TimeControl;
import io.shobu.bench.match.TournamentBuilder;
import io.shobu.client.Protocol;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code match} that say who plays, and how long each may think. */
final class EngineOptions {
  private static final ImmutableList<String> KEYS =
      ImmutableList.of(
          "name",
          "protocol",
          "tc",
          "movetime",
          "nodes",
          "depth",
          "margin",
          "timeout",
          "dir",
          "restart",
          "ponder");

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
      description = "A clock: the time for a game or for so many turns, plus seconds a turn.")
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
              + " (default: 2000, or 60000 with nodes or depth).")
  private @Nullable Long timeout;

  void addTo(TournamentBuilder tournament) {
    timeControl(clock, movetime, nodes, depth).ifPresent(tournament::timeControl);
    tournament.margin(Duration.ofMillis(margin));
    Optional.ofNullable(timeout).map(Duration::ofMillis).ifPresent(tournament::timeout);
    for (String spec : specs) {
      try {
        tournament.add(player(EngineText.parse(spec)));
      } catch (BadInputException e) {
        throw new BadInputException("--engine " + quote(spec) + ": " + e.getMessage(), e);
      }
    }
  }

  private static Player player(EngineText text) {
    Map<String, String> fields = text.fields();
    for (String key : fields.keySet()) {
      checkInput(
          KEYS.contains(key),
          "%s is not a key; there are cmd, %s and option.NAME",
          quote(key),
          String.join(", ", KEYS));
    }
    String name = fields.getOrDefault("name", new File(text.command().get(0)).getName());
    Player player =
        Player.process(name, text.command())
            .protocol(protocol(fields.getOrDefault("protocol", "ugi")))
            .restart(isOn(fields, "restart"))
            .ponder(isOn(fields, "ponder"));
    text.options().forEach(player::option);
    Optional.ofNullable(fields.get("dir")).map(Path::of).ifPresent(player::directory);
    timeControl(
            fields.get("tc"),
            number(fields, "movetime"),
            number(fields, "nodes"),
            number(fields, "depth"))
        .ifPresent(player::timeControl);
    Optional.ofNullable(number(fields, "margin")).map(Duration::ofMillis).ifPresent(player::margin);
    Optional.ofNullable(number(fields, "timeout"))
        .map(Duration::ofMillis)
        .ifPresent(player::timeout);
    return player;
  }

  private static Optional<TimeControl> timeControl(
      @Nullable String clock, @Nullable Long movetime, @Nullable Long nodes, @Nullable Long depth) {
    List<TimeControl> given = new ArrayList<>();
    Optional.ofNullable(clock).map(TimeControl::clock).ifPresent(given::add);
    Optional.ofNullable(movetime)
        .map(Duration::ofMillis)
        .map(TimeControl::moveTime)
        .ifPresent(given::add);
    Optional.ofNullable(nodes).map(TimeControl::nodes).ifPresent(given::add);
    Optional.ofNullable(depth).map(TimeControl::depth).ifPresent(given::add);
    checkInput(given.size() <= 1, "give only one of tc, movetime, nodes and depth");
    return given.stream().findFirst();
  }

  private static boolean isOn(Map<String, String> fields, String key) {
    String text = fields.getOrDefault(key, "off");
    return switch (Ascii.toLowerCase(text)) {
      case "on", "true" -> true;
      case "off", "false" -> false;
      default -> throw new BadInputException(key + " is on or off, not " + quote(text));
    };
  }

  private static Protocol protocol(String text) {
    return Arrays.stream(Protocol.values())
        .filter(protocol -> protocol.name().equalsIgnoreCase(text))
        .findAny()
        .orElseThrow(
            () -> new BadInputException("protocol is ugi, usp or line, not " + quote(text)));
  }

  private static @Nullable Long number(Map<String, String> fields, String key) {
    String text = fields.get(key);
    if (text == null) {
      return null;
    }
    Long number = Longs.tryParse(text);
    if (number == null) {
      throw new BadInputException(key + " is a whole number, not " + quote(text));
    }
    return number;
  }
}
