package io.shobu.bench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.shobu.console.CommandLines;
import io.shobu.puzzle.Puzzle;
import io.shobu.puzzle.PuzzleFile;
import io.shobu.search.Solver;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class PuzzlesCommandTest {
  private record Run(int status, String out, String err) {}

  @Test
  @Tag("slow")
  void aSeedAlwaysGivesTheSameProvedPuzzles() {
    Run run = mine("--each", "2", "--longest", "3", "--seed", "5");

    assertThat(run.status()).isZero();
    assertThat(mine("--each", "2", "--longest", "3", "--seed", "5")).isEqualTo(run);
    List<Puzzle> puzzles = PuzzleFile.parse(run.out());
    assertThat(puzzles).map(Puzzle::turns).containsExactly(2, 2, 3, 3);
    Solver solver = Solver.create(1);
    assertThat(puzzles)
        .map(puzzle -> solver.solve(puzzle.position(), Duration.ofDays(1)).toString())
        .containsExactly("win in 2", "win in 2", "win in 3", "win in 3");
  }

  @Test
  void tooFewPuzzlesArePrintedButAreAFailure() {
    Run run = mine("--games", "1");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).startsWith("# Shobu puzzles, version 1");
    assertThat(run.err()).contains("of 240; raise --games");
  }

  @Test
  void aDistanceOutOfRangeIsRefused() {
    Run run = mine("--longest", "6");

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("--longest must be from 2 to 5");
  }

  private static Run mine(String... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int status =
        CommandLines.create(new PuzzlesCommand(), List.of())
            .setOut(new PrintWriter(out, true))
            .setErr(new PrintWriter(err, true))
            .execute(arguments);
    return new Run(status, out.toString(), err.toString());
  }
}
