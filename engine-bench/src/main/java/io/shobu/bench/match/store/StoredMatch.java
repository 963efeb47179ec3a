package io.shobu.bench.match.store;

import static io.shobu.BadInputException.checkInput;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.collect.Streams;
import io.shobu.BadInputException;
import io.shobu.bench.match.TimeControl;
import io.shobu.bench.match.config.MatchConfig;
import io.shobu.bench.match.config.OpeningSuite;
import io.shobu.bench.match.config.OpeningSuite.Opening;
import io.shobu.bench.match.config.RunConfig;
import io.shobu.bench.match.game.Adjudication;
import io.shobu.bench.match.game.EngineConfig;
import io.shobu.bench.match.game.GameSettings;
import io.shobu.bot.Bot;
import io.shobu.client.Protocol;
import io.shobu.protocol.json.Json;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads a match's settings back from its folder. */
public final class StoredMatch {
  private StoredMatch() {}

  /**
   * The match as it was last run.
   *
   * @param startMillis for a folder that does not hold its own
   */
  public static MatchConfig read(Path folder, long startMillis) throws IOException {
    checkInput(
        Files.exists(folder.resolve(MatchFile.NAME)),
        "%s holds no match to resume: give two engines or more",
        folder);
    MatchFile file = MatchFile.read(folder);
    MatchFile.Run run =
        file.run() == null
            ? new MatchFile.Run("", null, 1, startMillis, "", false, null)
            : file.run();
    try {
      StoredConfig plan = Json.MAPPER.convertValue(file.plan(), StoredConfig.class);
      checkInput(plan.sprt() == null || plan.sprt().model() != null, "its SPRT has no model");
      List<EngineConfig> engines = engines(file);
      Path openingsFile = run.openingsFile() == null ? null : Path.of(run.openingsFile());
      // A contest that has been moved finds its bots from where it is now run.
      Path home = Path.of(Files.isDirectory(Path.of(run.home())) ? run.home() : "");
      return new MatchConfig(
          new GameSettings(
              engines,
              plan.repetitions(),
              plan.maxTurns(),
              new Adjudication(plan.resign(), plan.draw()),
              run.startTimeoutMs(),
              IntStream.range(0, engines.size())
                  .filter(engine -> file.withdrawn().contains(engines.get(engine).name()))
                  .boxed()
                  .collect(Collectors.toSet())),
          plan.format().equals("gauntlet"),
          plan.pairs(),
          openings(file, openingsFile),
          Long.parseLong(plan.seed()),
          plan.sprt(),
          run.anchor(),
          new RunConfig(
              home.toAbsolutePath(),
              openingsFile,
              run.concurrency(),
              run.title(),
              run.details(),
              Set.of(),
              Set.of()));
    } catch (IllegalArgumentException e) {
      throw new BadInputException(
          folder.resolve(MatchFile.NAME) + " is damaged: " + e.getMessage(), e);
    }
  }

  static List<EngineConfig> engines(MatchFile file) {
    return Streams.stream(file.plan().path("engines")).map(StoredMatch::engine).toList();
  }

  /** The reverse of {@link EngineConfig#stored}. */
  static EngineConfig engine(JsonNode json) {
    String protocol = json.path("protocol").asText();
    boolean isBot = protocol.equals("java");
    Map<String, String> options = new LinkedHashMap<>();
    json.path("options")
        .fieldNames()
        .forEachRemaining(name -> options.put(name, json.path("options").path(name).asText()));
    List<String> command = Streams.stream(json.path("command")).map(JsonNode::asText).toList();
    checkInput(isBot || !command.isEmpty(), "an engine has no command");
    return new EngineConfig(
        json.path("name").asText(),
        command,
        isBot ? StoredMatch::lostBot : null,
        isBot ? Protocol.UGI : Protocol.valueOf(Ascii.toUpperCase(protocol)),
        options,
        json.path("dir").textValue(),
        Splitter.on(", ")
            .splitToStream(json.path("pace").asText())
            .map(StoredMatch::limit)
            .reduce(TimeControl::and)
            .orElseThrow(),
        json.path("marginMs").asLong(),
        json.path("timeoutMs").asLong(),
        json.path("restart").asBoolean(),
        json.path("ponder").asBoolean());
  }

  /** Stands for a bot of a Java program, which a folder cannot hold. */
  private static Bot lostBot() {
    throw new IllegalStateException("only its program has this bot");
  }

  private static TimeControl limit(String text) {
    String amount = text.substring(text.indexOf(' ') + 1);
    return switch (text.replace(" " + amount, "")) {
      case "tc" -> TimeControl.clock(amount);
      case "movetime" -> TimeControl.moveTime(Duration.ofMillis(Long.parseLong(amount)));
      case "nodes" -> TimeControl.nodes(Long.parseLong(amount));
      case "depth" -> TimeControl.depth(Long.parseLong(amount));
      default -> TimeControl.clock(text.equals("its own") ? "inf" : text);
    };
  }

  /** The file has openings for more rounds than the folder, but the folder's own are enough. */
  private static OpeningSuite openings(MatchFile file, @Nullable Path source) throws IOException {
    String fingerprint = file.plan().path("openings").asText();
    if (fingerprint.equals(OpeningSuite.BUILT_IN)) {
      return OpeningSuite.standard();
    }
    if (source != null && Files.isRegularFile(source)) {
      try {
        OpeningSuite suite = OpeningSuite.read(source);
        if (suite.fingerprint().equals(fingerprint)) {
          return suite;
        }
      } catch (BadInputException changed) {
        // It is no longer this match's file.
      }
    }
    OpeningSuite named =
        OpeningSuite.stored(
            file.named().stream().map(MatchFile.NamedOpening::opening).toList(), fingerprint);
    return OpeningSuite.stored(
        file.openings().stream()
            .map(
                sfen ->
                    named
                        .named(sfen)
                        .orElseGet(() -> new Opening("", Game.from(Position.parse(sfen)))))
            .toList(),
        fingerprint);
  }
}
