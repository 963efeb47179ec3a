package io.shobu.bench.match;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.shobu.BadInputException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ContestFileTest {
  private static final String EVERY_KIND =
      """
      version = 1
      out = "runs/spring"
      tc = "40/1:30+0.5"
      depth = 9
      seed = -3
      repetitions = 0
      sprt = [-1.5, 4]
      sprt-model = "logistic"
      sprt-errors = "0.1,0.2"
      resign = { movecount = 3, score = 500 }
      draw = true
      anchor = "Zo\u00eb=1500"

      [[engine]]
      name = "Zo\u00eb"
      cmd = 'python3 "my bots/a.py" --at 1,name=2'
      option.Threads = 2
      option."Own Book" = false
      ponder = true

      [[engine]]
      cmd = ["bots/b", "two words"]
      protocol = "line"
      movetime = 50
      dir = "work"
      """;

  @TempDir Path folder;

  private JsonNode open(byte[] toml) throws IOException {
    Path file = Files.write(folder.resolve("contest.toml"), toml);
    Tournament.builder().config(file).open().close();
    return stored();
  }

  private JsonNode stored() throws IOException {
    return new ObjectMapper().readTree(folder.resolve("runs/spring/match.json").toFile());
  }

  @Test
  void readsEveryKindOfValueAndTheFolderGivesThemBack() throws IOException {
    JsonNode stored = open(EVERY_KIND.getBytes(UTF_8));

    JsonNode plan = stored.get("plan");
    assertThat(plan.at("/engines/0/command"))
        .hasToString("[\"python3\",\"my bots/a.py\",\"--at\",\"1,name=2\"]");
    assertThat(plan.at("/engines/0/options"))
        .hasToString("{\"Threads\":\"2\",\"Own Book\":\"false\"}");
    assertThat(plan.at("/engines/0/pace").asText()).isEqualTo("tc 40/90+0.5, depth 9");
    assertThat(plan.at("/engines/1/name").asText()).isEqualTo("b");
    assertThat(plan.at("/engines/1/command/1").asText()).isEqualTo("two words");
    assertThat(plan.get("sprt"))
        .hasToString(
            "{\"elo0\":-1.5,\"elo1\":4.0,\"alpha\":0.1,\"beta\":0.2,\"model\":\"logistic\"}");
    assertThat(plan.get("resign")).hasToString("{\"turns\":3,\"score\":500}");
    assertThat(plan.has("draw")).isTrue();
    assertThat(stored.at("/run/anchor/rating").asInt()).isEqualTo(1500);

    Tournament.builder().resume(folder.resolve("runs/spring")).open().close();

    assertThat(stored()).isEqualTo(stored);
  }

  @ParameterizedTest
  @CsvSource({"UTF-8, \ufeff", "UTF-16, ''", "windows-1252, ''"})
  void readsAFileAsWindowsSavesIt(String charset, String mark) throws IOException {
    String text = mark + EVERY_KIND.replace("\n", "\r\n");

    assertThat(open(text.getBytes(Charset.forName(charset))))
        .isEqualTo(open(EVERY_KIND.getBytes(UTF_8)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          seed = -3         | sead = 3              | line 5: 'sead' is not a key
          ponder = true     | pairs = 3             | line 19: 'pairs' is not a key
          depth = 9         | depth = 'deep'        | line 4: depth is a whole number, not 'deep'
          depth = 9         | depth = [1, 2]        | line 4: it takes one value
          depth = 9         | pairs = 99999999999   | line 4: pairs is a number of at most
          depth = 9         | movetime = 9          | line 4: give only one of
          depth = 9         | depth = 9+1           | line 4:
          depth = 9         | replay = 'b'          | line 4: replay would start afresh
          version = 1       | version = 2           | line 1: a file of version 2 needs a newer
          cmd = ["bots/b", "two words"] | name = 'b' | line 21: this engine has no cmd
          protocol = "line" | protocol = "uci"      | line 23: protocol is ugi, usp or line
          """)
  void anErrorNamesItsLine(String before, String after, String message) {
    assertThatExceptionOfType(BadInputException.class)
        .isThrownBy(() -> open(EVERY_KIND.replace(before, after).getBytes(UTF_8)))
        .withMessageContaining("contest.toml, " + message);
    assertThat(folder.resolve("runs")).doesNotExist();
  }

  @Test
  void refusesAFileThatIsTooLargeOrTooDeep() {
    for (String text : new String[] {"#".repeat(300_000), "a = " + "[".repeat(100_000)}) {
      assertThatExceptionOfType(BadInputException.class)
          .isThrownBy(() -> open(text.getBytes(UTF_8)))
          .withMessageContaining("contest.toml");
    }
  }
}
