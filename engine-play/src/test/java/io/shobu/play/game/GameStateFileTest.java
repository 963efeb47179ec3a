package io.shobu.play.game;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.shobu.protocol.json.Json;
import io.shobu.search.Rival;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The files beside this test were written by release a0ce1cf. */
class GameStateFileTest {
  @TempDir Path data;

  @ParameterizedTest
  @ValueSource(strings = {"streak", "practice"})
  void aReleasedFileIsWrittenBackUnchangedButForItsEndMark(String name) throws IOException {
    Path path = Files.writeString(data.resolve(name + ".json"), Fixtures.released(name));
    GameStateFile file =
        name.equals("streak") ? GameStateFile.streak(data) : GameStateFile.practice(data);
    GameState state = file.load(Assertions::fail);
    Files.delete(path);

    file.save(state);

    ObjectNode expected = (ObjectNode) Json.MAPPER.readTree(Fixtures.released(name));
    String game = expected.path("game").asText();
    expected.put("game", game.replaceFirst("\n", ", with an end mark\n") + "# End of Shobu file\n");
    assertThat(Json.parse(Files.readAllBytes(path))).isEqualTo(expected);
  }

  @Test
  void aRatedRivalIsVersionTwoAndKeepsItsSeed() throws IOException {
    Path path =
        Files.writeString(data.resolve("practice.json"), Fixtures.golden("practice-v2.json"));
    GameStateFile file = GameStateFile.practice(data);

    file.save(file.load(Assertions::fail));

    assertThat(file.load(Assertions::fail).session().rival()).isEqualTo(Rival.ofElo(1200, 5));
    assertThat(Json.parse(Files.readAllBytes(path)).path("version").intValue()).isEqualTo(2);
  }
}
