package io.shobu.play.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.shobu.play.game.Fixtures;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs {@code shobu play} from the packaged jar. */
class PlayProcessIT {
  private final List<Process> started = new ArrayList<>();

  @TempDir Path data;

  @AfterEach
  void killAll() throws InterruptedException {
    for (Process process : started) {
      process.destroyForcibly().waitFor();
    }
  }

  @Test
  void oneServerHasTheFolderUntilItIsKilledAndThenNothingIsLost() throws Exception {
    Fixtures.streak(data, 1, 1, Fixtures.SHARP);
    Process first = play();
    Client client = clientOf(first);
    client.act("streak/turn", "turn", Fixtures.WIN).ok();
    client.act("streak/next").ok();
    JsonNode before = client.act("streak/turn", "turn", Fixtures.OPENING).ok();

    Process second = play();
    assertThat(new String(second.getErrorStream().readAllBytes(), UTF_8))
        .hasLineCount(1)
        .contains("another 'shobu play' is using", client.address().toString());
    assertThat(second.waitFor()).isEqualTo(1);
    first.destroyForcibly().waitFor();

    Client revived = clientOf(play());
    assertThat(revived.view("streak")).isEqualTo(before);
    assertThat(before.at("/run/streak").intValue()).isEqualTo(2);
    assertThat(revived.send(revived.request("")).response().body())
        .asString(UTF_8)
        .contains("<title>Shobu</title>");
  }

  private Process play() throws IOException {
    Path java = Path.of(System.getProperty("java.home"), "bin", "java");
    Path jar = Path.of(System.getProperty("shobu.checkout"), "engine-play/target/shobu-play.jar");
    ProcessBuilder builder = new ProcessBuilder(java.toString(), "-jar", jar.toString(), "play");
    builder.command().addAll(List.of("--port", "0", "--no-browser", "--data", data.toString()));
    // The JVM would announce these on stderr.
    builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS"));
    Process process = builder.start();
    started.add(process);
    return process;
  }

  private static Client clientOf(Process process) throws IOException {
    String address = process.inputReader(UTF_8).readLine();
    assertThat(address).matches("http://127\\.0\\.0\\.1:[0-9]+/");
    return new Client(URI.create(address));
  }
}
