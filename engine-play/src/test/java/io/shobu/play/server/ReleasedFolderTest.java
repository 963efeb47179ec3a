package io.shobu.play.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.io.Resources;
import io.shobu.play.game.Fixtures;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/**
 * Release ec23c7c's server wrote the data folder, with a resigned, a lost and a drawn game, and
 * gave the answers beside it. Never write them again with a later build.
 */
class ReleasedFolderTest extends ServerTestBase {
  private static final ObjectMapper JSON = new ObjectMapper();

  private Path release;

  @BeforeEach
  void serveACopy() throws Exception {
    release = Path.of(Resources.getResource("io/shobu/play/release/ec23c7c").toURI());
    Path folder = release.resolve("data");
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.skip(1).toList()) {
        Files.copy(file, data.resolve(folder.relativize(file)));
      }
    }
    serve();
  }

  @Test
  void everyRouteStillGivesWhatTheReleaseGave() throws Exception {
    JsonNode answers = JSON.readTree(Files.readString(release.resolve("answers.json"), UTF_8));
    assertThat(answers).hasSize(7);

    for (Map.Entry<String, JsonNode> route : answers.properties()) {
      if (route.getKey().startsWith("puzzles")) {
        client.act("streak/resign").ok(); // Puzzles are closed during a streak game.
      }
      assertHolds(route.getKey(), client.view(route.getKey()), route.getValue());
    }
  }

  @Test
  void aGameGoesOnAgainstTheSameRival() throws Exception {
    client.act("practice/turn", "turn", Fixtures.REPLY).ok();

    JsonNode before = JSON.readTree(release.resolve("data/practice.json").toFile());
    JsonNode after = JSON.readTree(data.resolve("practice.json").toFile());
    assertThat(after.get("seed")).isEqualTo(before.get("seed"));
    // The first line names the format, which has gained an end mark.
    assertThat(after.get("game").asText().lines().skip(1))
        .startsWith(before.get("game").asText().lines().skip(1).toArray(String[]::new));
  }

  @Test
  void aRatedRivalTakesOverThePracticeGame() throws Exception {
    JsonNode turns = client.view("practice").get("turns");

    client.act("practice/play-on", "length", turns.size(), "elo", 0, "side", "white").ok();
    stop();
    serve();

    assertThat(client.view("practice").get("turns")).isEqualTo(turns);
    assertThat(client.view("practice").at("/names/black").asText()).isEqualTo("Rating 0");
  }

  /** Later releases may add keys. */
  private static void assertHolds(String path, JsonNode actual, JsonNode expected) {
    if (expected.isObject()) {
      expected
          .properties()
          .forEach(
              key ->
                  assertHolds(
                      path + "." + key.getKey(), actual.path(key.getKey()), key.getValue()));
    } else if (expected.isArray()) {
      assertThat(actual).as(path).hasSameSizeAs(expected);
      for (int i = 0; i < expected.size(); i++) {
        assertHolds(path + "." + i, actual.get(i), expected.get(i));
      }
    } else {
      assertThat(actual).as(path).isEqualTo(expected);
    }
  }
}
