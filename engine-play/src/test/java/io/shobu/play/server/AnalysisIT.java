package io.shobu.play.server;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.ReducedMotion;
import io.shobu.play.game.Fixtures;
import io.shobu.play.puzzle.BundledPuzzles;
import io.shobu.rules.Position;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Stepping, lines and the editor of the analysis board. */
class AnalysisIT extends BrowserTestBase {
  private static final long ONE_ANIMATION_MS = 1500;

  @Test
  void theBoardsKeepUpWithQuickStepping() throws Exception {
    serve();
    device.setReducedMotion(ReducedMotion.NO_PREFERENCE);
    open("#games");
    page.clock().install();
    page.evaluate(
        "turns => sessionStorage['shobu.analysis'] = JSON.stringify({start: 'startpos', turns, at: 0})",
        Fixtures.LONG_GAME);
    openTab("Analyse");
    assertPrompt("Make a passive slide");
    page.clock().pauseAt(Instant.now().plus(Duration.ofHours(1)).toEpochMilli());

    for (int at = 1; at <= Fixtures.LONG_GAME.size(); at++) {
      pressQuickly(button("Next turn"), 1);
      String loaded = "JSON.parse(sessionStorage['shobu.analysis.place']).turns.length === " + at;
      page.waitForCondition(() -> (Boolean) page.evaluate(loaded));
    }
    page.clock().runFor(ONE_ANIMATION_MS);

    assertThat(arrow("last", "3b3c3")).hasCount(1);
    assertStone("1d2", "black");
  }

  @Test
  void aProvedLineIsReadAndSteppedThroughToTheWin() throws IOException {
    Position winIn3 =
        BundledPuzzles.read().stream()
            .filter(it -> it.turns() == 3)
            .findFirst()
            .orElseThrow()
            .position();
    paste(winIn3.toString());
    button("Analyse").click();
    Locator best = page.locator(".line-row").first();
    assertThat(best.locator("strong")).hasText("win in 3");

    best.locator(".more").click();
    assertThat(best.locator(".line-turns button:visible")).hasCount(5);
    best.locator(".line-turns button").nth(2).click();
    assertThat(page.locator(".turns [aria-current]")).containsText("3. ");
    button("Last turn").click();

    assertPrompt(winIn3.sideToMove() + " wins");
  }

  @ParameterizedTest
  @CsvSource({"b, white", "w, black"})
  void aPastedPositionStaysWhenTheSideToMoveIsPickedNext(String pasted, String picked)
      throws IOException {
    paste(Fixtures.SHARP.replace("b 0", pasted + " 0"));

    page.locator("[name=mover][value=" + picked + "]").click();

    assertThat(page.getByLabel("SFEN"))
        .hasValue(Fixtures.SHARP.replace("b 0", picked.charAt(0) + " 0"));
    assertStone("2a3", "white");
  }

  private void paste(String sfen) throws IOException {
    serve();
    open("#analysis");
    button("Set up…").click();
    page.getByLabel("SFEN").fill(sfen);
  }
}
