package io.shobu.search;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.base.Splitter;
import com.google.common.io.Resources;
import io.shobu.rules.Outcome;
import io.shobu.rules.Position;
import io.shobu.rules.Turn;
import java.io.IOException;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SolverTest {
  private static final Duration FOREVER = ChronoUnit.FOREVER.getDuration();

  private final Solver solver = Solver.create(4);

  static List<String> forcedWins() throws IOException {
    return Resources.readLines(Resources.getResource("cases/forced-wins.txt"), UTF_8);
  }

  @ParameterizedTest
  @MethodSource("forcedWins")
  void findsTheExactDistanceAndALineThatKeepsIt(String line) {
    List<String> fields = Splitter.on(';').splitToList(line);
    Position position = Position.parse(fields.get(0));
    int turns = Integer.parseInt(fields.get(1));

    Solution solution = solver.solve(position, FOREVER);

    assertThat(solution).hasToString("win in " + turns);
    assertThat(solution.turnsRuledOut()).isEqualTo(turns - 1);
    assertThat(fields.get(2)).contains(solution.bestTurn().orElseThrow().toString());
    assertThat(solution.line()).hasSize(2 * turns - 1);
    int plies = solution.line().size();
    for (Turn turn : solution.line()) {
      position = position.play(turn);
      plies--;
      assertThat(solver.solve(position, FOREVER))
          .hasToString((plies % 2 == 0 ? "loss in " : "win in ") + (plies + 1) / 2);
    }
  }

  @Test
  void winsByLeavingTheRivalNoTurn() {
    Position position = Position.parse("2B1/1B2/4/3W|3W/4/2B1/2B1|4/4/3B/BB1W|W3/4/2B1/2BB b");

    Solution solution = solver.solve(position, FOREVER);

    assertThat(solution).hasToString("win in 1");
    assertThat(position.play(solution.bestTurn().orElseThrow()).outcome().map(Outcome::reason))
        .contains(Outcome.Reason.NO_LEGAL_TURN);
  }

  @Test
  void aFinishedGameIsDecidedInNoTurns() {
    String boards = "WWWW/4/4/4|WWWW/4/4/BBBB|WWWW/4/4/BBBB|WWWW/4/4/BBBB";

    assertThat(solver.solve(Position.parse(boards + " b"), FOREVER)).hasToString("loss in 0");
    Solution won = solver.solve(Position.parse(boards + " w"), FOREVER);
    assertThat(won).hasToString("win in 0");
    assertThat(won.bestTurn()).isEmpty();
  }

  @Test
  void givesUpAtTheDistanceAsked() {
    Solution solution = solver.solve(Position.start(), FOREVER, 2);

    assertThat(solution).hasToString("unknown");
    assertThat(solution.turnsToWin()).isEmpty();
    assertThat(solution.turnsRuledOut()).isEqualTo(2);
  }

  @Test
  void aSearchThatRanOutOfTimeLeavesNothingFalseBehind() throws IOException {
    for (String line : forcedWins()) {
      List<String> fields = Splitter.on(';').splitToList(line);
      Position position = Position.parse(fields.get(0));
      String truth = "win in " + fields.get(1);
      for (int i = 0; i < 20; i++) {
        assertThat(solver.solve(position, Duration.ZERO).toString()).isIn("unknown", truth);
      }
      assertThat(solver.solve(position, FOREVER)).hasToString(truth);
    }
  }

  @Test
  void anInterruptStopsIt() {
    Thread.currentThread().interrupt();

    Solution solution = solver.solve(Position.start(), FOREVER);

    assertThat(Thread.interrupted()).isTrue();
    assertThat(solution).hasToString("unknown");
    assertThat(Position.start().legalTurns()).contains(solution.bestTurn().orElseThrow());
  }

  @Test
  void refusesWhatMakesNoSense() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Solver.create(0))
        .withMessageContaining("1");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> solver.solve(Position.start(), FOREVER, -1))
        .withMessageContaining("negative");
  }
}
