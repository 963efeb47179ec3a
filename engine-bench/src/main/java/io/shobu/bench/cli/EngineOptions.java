package io.shobu.bench.cli;

import static com.google.common.base.Preconditions.checkArgument;
import static io.shobu.text.Text.quote;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Longs;
import io.shobu.bench.match.game.EngineConfig;
import io.shobu.bench.match.game.Protocol;
import io.shobu.bench.match.game.TimeControl;
import java.io.File;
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
      ImmutableList.of("name", "protocol", "tc", "movetime", "nodes", "depth", "margin", "timeout");
  private static final int MAX_NAME = 100;

  // These defaults are part of a stored match's identity, so they cannot change.
  private static final long TIMEOUT_PAST_A_LIMIT = 2_000;
  private static final long TIMEOUT_AT_OWN_PACE = 10_000;
  private static final long TIMEOUT_UNTIMED = 60_000;

  @Option(
      names = "--engine",
      paramLabel = "SPEC",
      required = true,
      description = {
        "name=NAME,cmd=PROGRAM ARGS[,protocol=ugi|usp|line][,option.NAME=VALUE...], once for each"
            + " engine. Add tc=, movetime=, nodes=, depth=, margin= or timeout= to set that for"
            + " this engine alone."
      })
  private List<String> specs = new ArrayList<>();

  @Option(
      names = "--tc",
      paramLabel = "S+INC",
      description = "A clock: seconds a game, plus seconds a turn.")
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

  List<EngineConfig> engines() {
    Optional<TimeControl> common = timeControl(clock, movetime, nodes, depth);
    checkMillis("--margin", margin, 0);
    if (timeout != null) {
      checkMillis("--timeout", timeout, 1);
    }
    List<EngineConfig> engines = new ArrayList<>();
    for (String spec : specs) {
      try {
        engines.add(engine(EngineText.parse(spec), common));
      } catch (IllegalArgumentException e) {
        throw new IllegalArgumentException("--engine " + quote(spec) + ": " + e.getMessage(), e);
      }
    }
    return engines;
  }

  private EngineConfig engine(EngineText text, Optional<TimeControl> common) {
    Map<String, String> fields = text.fields();
    for (String key : fields.keySet()) {
      checkArgument(
          KEYS.contains(key),
          "%s is not a key; there are cmd, %s and option.NAME",
          quote(key),
          String.join(", ", KEYS));
    }
    String name = fields.getOrDefault("name", new File(text.command().get(0)).getName());
    checkArgument(
        !name.isEmpty() && name.length() <= MAX_NAME, "a name has 1 to %s characters", MAX_NAME);
    Protocol protocol = protocol(fields.getOrDefault("protocol", Protocol.UGI.key()));
    checkArgument(
        protocol == Protocol.UGI || text.options().isEmpty(),
        "only UGI has options; put them in cmd as arguments");
    TimeControl timeControl = timeControl(fields, protocol, common);
    long ownMargin = Optional.ofNullable(number(fields, "margin")).orElse(margin);
    long ownTimeout =
        Optional.ofNullable(number(fields, "timeout"))
            .or(() -> Optional.ofNullable(timeout))
            .orElseGet(() -> usualTimeout(timeControl, common));
    checkMillis("margin", ownMargin, 0);
    checkMillis("timeout", ownTimeout, 1);
    return new EngineConfig(
        name, text.command(), protocol, text.options(), timeControl, ownMargin, ownTimeout);
  }

  /** An engine that cannot be told a limit is held to one only if its own spec names it. */
  private static TimeControl timeControl(
      Map<String, String> fields, Protocol protocol, Optional<TimeControl> common) {
    Optional<TimeControl> own =
        timeControl(
            fields.get("tc"),
            number(fields, "movetime"),
            number(fields, "nodes"),
            number(fields, "depth"));
    if (protocol == Protocol.UGI) {
      return own.or(() -> common)
          .orElseThrow(
              () ->
                  new IllegalArgumentException(
                      "it has no limit: give --tc, --movetime, --nodes or --depth"));
    }
    checkArgument(own.map(TimeControl::isTimed).orElse(true), "only UGI can send nodes or depth");
    return own.orElse(TimeControl.OWN);
  }

  private static Optional<TimeControl> timeControl(
      @Nullable String clock, @Nullable Long movetime, @Nullable Long nodes, @Nullable Long depth) {
    List<TimeControl> given = new ArrayList<>();
    Optional.ofNullable(clock).map(TimeControl::clock).ifPresent(given::add);
    Optional.ofNullable(movetime).map(TimeControl::movetime).ifPresent(given::add);
    Optional.ofNullable(nodes).map(TimeControl::nodes).ifPresent(given::add);
    Optional.ofNullable(depth).map(TimeControl::depth).ifPresent(given::add);
    checkArgument(given.size() <= 1, "give only one of tc, movetime, nodes and depth");
    return given.stream().findFirst();
  }

  private static long usualTimeout(TimeControl timeControl, Optional<TimeControl> common) {
    if (timeControl.isTimed()) {
      return TIMEOUT_PAST_A_LIMIT;
    }
    return common
        .filter(others -> others.isTimed() && timeControl.equals(TimeControl.OWN))
        .map(others -> Math.min(TimeControl.MAX_MILLIS, TIMEOUT_AT_OWN_PACE + others.amount()))
        .orElse(TIMEOUT_UNTIMED);
  }

  private static Protocol protocol(String text) {
    return Arrays.stream(Protocol.values())
        .filter(protocol -> protocol.key().equalsIgnoreCase(text))
        .findAny()
        .orElseThrow(
            () -> new IllegalArgumentException("protocol is ugi, usp or line, not " + quote(text)));
  }

  private static @Nullable Long number(Map<String, String> fields, String key) {
    String text = fields.get(key);
    if (text == null) {
      return null;
    }
    Long number = Longs.tryParse(text);
    checkArgument(number != null, "%s is a whole number, not %s", key, quote(text));
    return number;
  }

  static void checkMillis(String name, long millis, long least) {
    checkArgument(
        millis >= least && millis <= TimeControl.MAX_MILLIS,
        "%s must be from %s to %s ms, not %s",
        name,
        least,
        TimeControl.MAX_MILLIS,
        millis);
  }
}
