package io.shobu.puzzle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.base.Ascii;
import com.google.common.io.Resources;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PuzzleFileTest {
  private static String version1() throws IOException {
    return Resources.toString(Resources.getResource(PuzzleFileTest.class, "version1.txt"), UTF_8);
  }

  @Test
  void version1ReadsAsItWasWrittenOrAsAnEditorSavesIt() throws IOException {
    List<Puzzle> puzzles = PuzzleFile.parse(version1());
    String edited = Ascii.toUpperCase(version1()).replace("\n", " \r\n\r\n").replace(";", " ; ");

    assertThat(puzzles).map(Puzzle::turns).containsExactly(2, 3);
    assertThat(PuzzleFile.format(puzzles)).isEqualTo(version1());
    assertThat(PuzzleFile.parse("\uFEFF" + edited)).isEqualTo(puzzles);
  }

  @ParameterizedTest
  @CsvSource({
    "version 1, version 2, line 1: these puzzles are from a newer release",
    ";2;, ;3;, line 2: the turns make a win in 2",
    ";3;, ;, line 3: a puzzle is written",
    "' 0a3a4:1c3c4', '', line 2: the turns do not end in a win"
  })
  void damageIsNamed(String good, String bad, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> PuzzleFile.parse(version1().replace(good, bad)))
        .withMessageStartingWith(message);
  }
}
