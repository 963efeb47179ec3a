package io.shobu.play.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import io.shobu.puzzle.Puzzle;
import io.shobu.search.Solver;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class BundledPuzzlesTest {
  @Test
  void everyBundledPuzzleHasItsExactDistance() {
    List<Puzzle> puzzles = BundledPuzzles.read();
    Solver solver = Solver.create();

    assertThat(puzzles).hasSizeGreaterThanOrEqualTo(200);
    assertThat(puzzles).map(Puzzle::position).doesNotHaveDuplicates();
    assertThat(puzzles).map(Puzzle::turns).isSorted().containsOnly(2, 3, 4, 5);
    for (Puzzle puzzle : puzzles) {
      assertThat(solver.solve(puzzle.position(), Duration.ofDays(1), puzzle.turns()))
          .as("%s", puzzle.position())
          .hasToString("win in " + puzzle.turns());
    }
  }
}
