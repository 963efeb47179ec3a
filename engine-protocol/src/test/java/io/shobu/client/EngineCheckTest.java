package io.shobu.client;

import static org.assertj.core.api.Assertions.assertThat;

import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.rules.Turn;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class EngineCheckTest {
  private final List<Finding> findings = new ArrayList<>();
  private ScriptedEngine engine;

  @BeforeEach
  void prepare(@TempDir Path folder) {
    engine = new ScriptedEngine(folder);
  }

  private Finding failure(EngineLauncher launcher) throws Exception {
    assertThat(EngineCheck.run(launcher, findings::add)).isFalse();
    engine.assertNoProcessIsLeft();
    return findings.stream().filter(finding -> !finding.passed()).findFirst().orElseThrow();
  }

  @Test
  void anEngineThatAlwaysPlaysBlackFailsAsWhite() throws Exception {
    Finding finding = failure(engine.launcher());

    assertThat(findings)
        .map(Finding::step)
        .containsExactly("starts", "plays as Black", "plays as White");
    assertThat(finding.detail())
        .contains("it answered '" + ScriptedEngine.TURN, "The position was ", " w 1");
    assertThat(finding.lastLines())
        .containsSequence("> go movetime 200", "< bestmove " + ScriptedEngine.TURN);
  }

  @Test
  void silenceIsToldToFlush() throws Exception {
    Finding finding = failure(engine.on("go*", ":").launcher().timeout(Duration.ofMillis(1)));

    assertThat(finding.detail()).contains("no answer", "flush stdout");
    assertThat(finding.lastLines()).endsWith("> go movetime 200");
  }

  @Test
  void aCrashShowsItsStderr() throws Exception {
    Finding finding = failure(engine.on("ugi", "echo SyntaxError >&2; exit 1").launcher());

    assertThat(finding.step()).isEqualTo("starts");
    assertThat(finding.lastLines()).containsExactly("> ugi", "! SyntaxError");
  }

  @Test
  void anEngineThatReadsTheWrongClockFailsThatStepAndTheCheckGoesOn() throws Exception {
    answerLegally();
    engine.on("go*", "case $line in *p2time\\ 500\\ *) sleep 0.7;; esac; echo bestmove $turn");

    boolean passed = EngineCheck.run(engine.launcher(), findings::add);

    assertThat(passed).isFalse();
    assertThat(findings)
        .filteredOn(finding -> !finding.step().startsWith("keeps to"))
        .hasSize(9)
        .allMatch(Finding::passed);
    assertThat(findings)
        .filteredOn(finding -> finding.step().endsWith("p2time"))
        .singleElement()
        .matches(finding -> !finding.passed() && finding.detail().contains("would lose on time"));
  }

  /** Scripts a legal turn for each position that the check will send. */
  private void answerLegally() {
    Game opened = Game.parse("startpos moves 0a1a2:1b1b2");
    List<Game> asked =
        new ArrayList<>(
            List.of(
                Game.start(),
                opened,
                Game.from(opened.position()),
                Game.from(EngineCheck.ONLY_SHOVES)));
    Random random = new Random(1);
    for (Game game = Game.start(); game.length() < 40 && game.position().outcome().isEmpty(); ) {
      List<Turn> turns = game.position().legalTurns();
      boolean white = game.position().sideToMove() == Side.WHITE;
      asked.add(game);
      game = game.play(turns.get(white ? 0 : random.nextInt(turns.size())));
    }
    asked.forEach(
        game ->
            engine.on(
                "'position fen " + game + "'", "turn=" + game.position().legalTurns().get(0)));
  }

  @Test
  void everyTurnInThePositionOfShovesShoves() throws Exception {
    Position position = EngineCheck.ONLY_SHOVES;

    assertThat(position.legalTurns())
        .isNotEmpty()
        .allMatch(turn -> position.play(turn).bits(Side.WHITE) != position.bits(Side.WHITE));
  }
}
