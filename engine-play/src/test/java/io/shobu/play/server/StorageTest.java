package io.shobu.play.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import com.fasterxml.jackson.databind.JsonNode;
import io.shobu.play.game.FirstTurnOpponent;
import io.shobu.play.game.Fixtures;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StorageTest extends ServerTestBase {
  @Test
  void versionOneFilesOpenWhole() throws Exception {
    Files.writeString(data.resolve("streak.json"), Fixtures.released("streak"));
    Files.writeString(data.resolve("practice.json"), Fixtures.released("practice"));
    serve();

    JsonNode streak = client.view("streak");
    JsonNode practice = client.view("practice");

    assertThat(streak.get("notices")).isEmpty();
    assertThat(streak.get("run")).hasToString("{\"streak\":2,\"best\":5}");
    assertThat(streak.get("level").intValue()).isEqualTo(3);
    assertThat(streak.get("turns")).hasSize(2);
    assertThat(practice.get("side").asText()).isEqualTo("white");
    assertThat(practice.get("cutAtDepth").intValue()).isEqualTo(17);
    assertThat(practice.at("/names/black").asText()).isEqualTo("Level 30");
  }

  @Test
  void aFileThatAWindowsEditorSavedStillOpens() throws Exception {
    Files.writeString(
        data.resolve("streak.json"), "\uFEFF" + Fixtures.released("streak").replace("\n", "\r\n"));
    serve();

    assertThat(client.view("streak").at("/run/best").intValue()).isEqualTo(5);
  }

  @Test
  void aRestartKeepsEverythingAndTheRivalStillOwesItsReply() throws Exception {
    serveStreak(2, 5, "startpos");
    JsonNode before = client.act("streak/turn", "turn", Fixtures.OPENING).ok();

    stop();
    serve();

    assertThat(client.view("streak")).isEqualTo(before);
    assertThat(client.act("streak/reply").ok().at("/turns/1").asText()).isEqualTo(Fixtures.REPLY);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          (?s).*      | ''         | a JSON object
          (?s)"game.* | ''         | well-formed
          "version"   | "edition"  | 'version' must be
          "best" : 5  | "best" : 1 | less than the streak
          "black"     | "red"      | black or white
          1c1c2       | 2c1c2      | both dark
          """)
  void aDamagedFileIsSetAsideAndReported(String part, String damage, String cause)
      throws Exception {
    String damaged = Fixtures.released("streak").replaceFirst(part, damage);
    Files.writeString(data.resolve("streak.json"), damaged);
    Files.writeString(data.resolve("streak.json.damaged-1"), "earlier");
    List<String> reports = new ArrayList<>();

    server = PlayServer.start(0, data, reports::add, FirstTurnOpponent::new);
    JsonNode view = new Client(server.address()).act("streak/resign").ok();

    assertThat(reports).singleElement().asString().contains(cause, "streak.json.damaged-2");
    assertThat(view.get("notices")).map(JsonNode::asText).isEqualTo(reports);
    assertThat(data.resolve("streak.json.damaged-1")).hasContent("earlier");
    assertThat(data.resolve("streak.json.damaged-2")).hasContent(damaged);
  }

  @Test
  void aLaterVersionIsRefusedAndLeftAlone() throws Exception {
    Files.writeString(data.resolve("streak.json"), "{\"version\":2}");

    assertThatIOException().isThrownBy(this::serve).withMessageContaining("is version 2");

    assertThat(data.resolve("streak.json")).hasContent("{\"version\":2}");
  }

  @Test
  void aBusyPortIsNamedAndLeavesTheFolderFree(@TempDir Path other) throws Exception {
    serve();
    int port = server.address().getPort();

    assertThatIOException()
        .isThrownBy(() -> start(other, port))
        .withMessageContainingAll("port " + port, "--port");

    start(other, 0).close();
  }

  @Test
  void eachSystemHasItsUsualFolder() {
    Path home = data.resolve("home");
    Map<String, String> set = Map.of("XDG_DATA_HOME", data.toString(), "APPDATA", data.toString());

    assertThat(DataFolder.usual("Linux", set, home)).isEqualTo(data.resolve("shobu"));
    assertThat(DataFolder.usual("Linux", Map.of("XDG_DATA_HOME", "relative"), home))
        .isEqualTo(home.resolve(".local/share/shobu"));
    assertThat(DataFolder.usual("Mac OS X", set, home))
        .isEqualTo(home.resolve("Library/Application Support/Shobu"));
    assertThat(DataFolder.usual("Windows 11", set, home)).isEqualTo(data.resolve("Shobu"));
  }
}
