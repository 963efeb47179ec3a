package io.shobu.search;

import static org.assertj.core.api.Assertions.assertThat;

import io.shobu.rules.Position;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The one test that pins what the search does. No other may depend on a count of its nodes. */
class FingerprintTest {
  private static final long NODES = 38_894;

  private static final String HINT =
      """
      The search visited %d nodes, not %d, so it no longer plays as it did.
      If you meant only to make it faster or tidier, the change has a bug.
      If you meant to change its play, set NODES in FingerprintTest to the new count, and measure
      whether it is stronger: see "Testing a change to the search" in CONTRIBUTING.md.""";

  /** Two openings and a middle game. */
  private static final List<String> POSITIONS =
      List.of(
          "W1WW/1W2/4/BBBB|WWWW/4/2B1/B1BB|WWWW/4/3B/BB1B|W1WW/1W2/4/BBBB b 2",
          "WWWW/4/1B2/BB1B|WW1W/4/2WB/BBB1|WW1W/4/B1W1/1BBB|WWWW/4/2B1/BBB1 w 3",
          "W1W1/2W1/1B2/B1B1|1WW1/W3/2BB/1B2|W2W/1W2/2B1/BB2|WW2/2W1/1B2/2BB b 14");

  @Test
  void theSearchVisitsTheSameNodesAsBefore() {
    long nodes = 0;
    try (Engine engine = Engine.builder().build()) {
      for (String position : POSITIONS) {
        engine.newGame();
        nodes += engine.search(Position.parse(position), Limits.depth(10)).nodes();
      }
    }

    assertThat(nodes).withFailMessage(HINT, nodes, NODES).isEqualTo(NODES);
  }
}
