package io.shobu.client;

import static org.assertj.core.api.Assertions.assertThat;

import io.shobu.rules.Position;
import io.shobu.rules.Turn;
import io.shobu.text.Text;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whatever an engine writes must be read without an exception. */
class EngineLinesTest {
  @Provide
  Arbitrary<List<String>> words() {
    return Arbitraries.of(
            "name",
            "type",
            "spin",
            "string",
            "default",
            "min",
            "max",
            "var",
            "depth",
            "nodes",
            "multipv",
            "score",
            "cp",
            "mate",
            "pv",
            "0",
            "1",
            "-1",
            "+2",
            "99999999999",
            "-9223372036854775808",
            "x",
            ScriptedEngine.TURN)
        .list()
        .ofMaxSize(10);
  }

  @Property(seed = "1")
  void anyInfoLineGivesSoundFigures(@ForAll("words") List<String> words) {
    EngineAnalysis found =
        new EngineAnalysis(Position.start(), words, InfoLines.NONE.updatedBy(words), Duration.ZERO);

    assertThat(found.depth()).isNotNegative();
    assertThat(found.nodes()).isNotNegative();
    assertThat(found.lines())
        .allSatisfy(
            line -> assertThat(line.turns()).containsExactly(Turn.parse(ScriptedEngine.TURN)));
  }

  @Property(seed = "2")
  void anOptionIsReadWhateverFollowsItsType(@ForAll("words") List<String> rest) {
    List<String> line = new ArrayList<>(List.of("option", "name", "Own", "Book", "type", "combo"));
    line.addAll(rest);

    assertThat(EngineOption.parse(line).orElseThrow()).hasToString("Own Book (combo)");
  }

  @ParameterizedTest
  @CsvSource({"cp 0 wdl 0 1000 0, true", "cp 0 wdl 493 14 493, false", "cp 0, false"})
  void onlyACertainDrawIsADraw(String score, boolean isDraw) {
    InfoLines info = InfoLines.NONE.updatedBy(Text.words("info depth 3 score " + score));

    assertThat(info.variations().get(1).score().isDraw()).isEqualTo(isDraw);
  }
}
