package io.shobu.download;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MINUTES;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Splitter;
import com.google.common.io.Resources;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.lang.ProcessBuilder.Redirect;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the programs to all that the last release offered, as listed in resources/release. */
@DisabledOnOs(OS.WINDOWS)
class ReleaseIT {
  /** How an engine says that it did not understand. */
  private static final String COMPLAINT = "error.*|info string (?!kernel).*";

  private static final int PATIENCE_MINUTES = 3;

  @TempDir Path folder;

  @Test
  void hasEveryCommandAndFlag() throws IOException {
    assertThat(listed("commands.txt")).isSubsetOf(new Surface(Launch.BIN).commands());
  }

  @Test
  void hasEveryOptionWithItsTypeAndWholeRange() throws IOException {
    Map<String, Option> today =
        new Surface(Launch.BIN)
            .options().stream().map(Option::parse).collect(toMap(Option::name, option -> option));

    for (String line : listed("options.txt")) {
      Option released = Option.parse(line);
      assertThat(today).containsKey(released.name());
      Option option = today.get(released.name());
      assertThat(option.type()).as(line).isEqualTo(released.type());
      assertThat(option.min()).as(line).isLessThanOrEqualTo(released.min());
      assertThat(option.max()).as(line).isGreaterThanOrEqualTo(released.max());
      assertThat(option.choices()).as(line).containsAll(released.choices());
    }
  }

  /** In these files "> " marks a line to send, and "< " the pattern of a line to wait for. */
  @ParameterizedTest
  @ValueSource(strings = {"ugi.txt", "usp.txt", "line.txt"})
  void answersEveryCommandOfAProtocol(String conversation) throws IOException {
    Process engine = start();
    try (Writer in = engine.outputWriter(UTF_8);
        BufferedReader out = engine.inputReader(UTF_8)) {
      String sent = "";
      for (String step : listed(conversation)) {
        if (step.startsWith("> ")) {
          sent = step.substring(2);
          in.write(sent + "\n");
          in.flush();
        } else {
          await(out, step.substring(2), sent);
        }
      }
      if (sent.equals("quit")) {
        assertThat(engine.onExit().join().exitValue()).as("after quit").isZero();
      }
    } finally {
      engine.destroyForcibly();
    }
  }

  @Test
  void servesEveryRoute() throws IOException, InterruptedException {
    Process play = start("play", "--port=0", "--no-browser", "--data=data");
    try {
      URI server = URI.create(play.inputReader(UTF_8).readLine());
      HttpClient client = HttpClient.newHttpClient();
      String revision = "";
      String game = "";
      for (String route : listed("routes.txt")) {
        HttpResponse<String> answer =
            client.send(
                request(server, route.replace("REVISION", revision).replace("GAME_ID", game)),
                BodyHandlers.ofString());
        assertThat(answer.statusCode()).as("%s: %s", route, answer.body()).isEqualTo(200);
        if (answer.headers().firstValue("Content-Type").orElse("").contains("json")) {
          JsonNode json = new ObjectMapper().readTree(answer.body());
          revision = json.path("revision").asText(revision);
          game = json.at("/games/0/id").asText(game);
        }
      }
    } finally {
      play.destroy();
      play.waitFor();
    }
  }

  private static HttpRequest request(URI server, String route) {
    List<String> parts = Splitter.on(' ').limit(3).splitToList(route);
    return HttpRequest.newBuilder(server.resolve(parts.get(1)))
        .header("Content-Type", "application/json")
        .method(parts.get(0), BodyPublishers.ofString(parts.size() > 2 ? parts.get(2) : ""))
        .build();
  }

  private static void await(BufferedReader out, String pattern, String sent) throws IOException {
    String line;
    do {
      line = out.readLine();
      assertThat(line).as("waiting for '%s' after '%s'", pattern, sent).doesNotMatch(COMPLAINT);
    } while (!line.matches(pattern));
  }

  /** A read from a pipe cannot be interrupted, so a silent program is ended instead. */
  private Process start(String... arguments) throws IOException {
    Process process =
        Launch.builder(Launch.BIN.resolve("shobu"), folder, arguments)
            .redirectError(Redirect.INHERIT)
            .start();
    CompletableFuture.delayedExecutor(PATIENCE_MINUTES, MINUTES).execute(process::destroyForcibly);
    return process;
  }

  private static List<String> listed(String file) throws IOException {
    List<String> lines =
        Resources.readLines(Resources.getResource("release/" + file), UTF_8).stream()
            .filter(line -> !line.isBlank() && !line.startsWith("#"))
            .toList();
    assertThat(lines).as(file).isNotEmpty();
    return lines;
  }

  private record Option(String name, String type, long min, long max, List<String> choices) {
    private static final Pattern DECLARATION =
        Pattern.compile("option name (.+) type (\\w+).*?(?: min (\\S+) max (\\S+))?");

    static Option parse(String line) {
      Matcher parts = DECLARATION.matcher(line);
      assertThat(parts.matches()).as(line).isTrue();
      boolean ranged = parts.group(3) != null;
      return new Option(
          parts.group(1),
          parts.group(2),
          ranged ? Long.parseLong(parts.group(3)) : 0,
          ranged ? Long.parseLong(parts.group(4)) : 0,
          Splitter.on(" var ").splitToStream(line).skip(1).toList());
    }
  }
}
