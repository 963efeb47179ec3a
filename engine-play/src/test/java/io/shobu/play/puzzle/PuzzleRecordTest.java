package io.shobu.play.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import io.shobu.play.game.Fixtures;
import io.shobu.protocol.json.Json;
import io.shobu.rules.Position;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PuzzleRecordTest {
  private static final Position FIRST = Position.parse(Fixtures.SHARP);
  private static final Position SECOND = Position.start();

  @TempDir Path data;

  @Test
  void theGoldenFileIsWrittenAndOpens() throws IOException {
    PuzzleRecord record = load();
    record.won(FIRST);
    record.opened(SECOND);
    record.shown(SECOND);

    assertThat(Json.parse(Files.readAllBytes(data.resolve("puzzles.json"))))
        .isEqualTo(Json.MAPPER.readTree(Fixtures.golden("puzzles-v1.json")));
    assertThat(load().progress()).isEqualTo(record.progress());
  }

  @Test
  void aWinAfterAHintDoesNotCountButTheNextOneDoes() throws IOException {
    load().shown(FIRST);

    assertThat(load().won(FIRST).solved()).isEmpty();
    assertThat(load().won(FIRST).solved()).containsExactly(Fixtures.SHARP);
  }

  @Test
  void eachBrowsersRecordIsAddedToTheRest() throws IOException {
    PuzzleRecord record = load();
    record.merge("b", List.of("a", "b"));

    assertThat(record.merge("", List.of("b", "c")))
        .isEqualTo(new PuzzleRecord.Content(1, "b", List.of("a", "b", "c"), List.of()));
  }

  @Test
  void aDamagedFileIsSetAsideAndReported() throws IOException {
    Files.writeString(
        data.resolve("puzzles.json"), Fixtures.golden("puzzles-v1.json").replace("solved", "sold"));
    List<String> reports = new ArrayList<>();

    assertThat(new PuzzleRecord(data, reports::add).progress().solved()).isEmpty();
    assertThat(reports).singleElement().asString().contains("'solved' must be", "damaged-1");
  }

  private PuzzleRecord load() throws IOException {
    return new PuzzleRecord(data, Assertions::fail);
  }
}
