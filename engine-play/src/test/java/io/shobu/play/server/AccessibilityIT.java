package io.shobu.play.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.deque.html.axecore.playwright.AxeBuilder;
import com.deque.html.axecore.results.AxeResults;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.ColorScheme;
import io.shobu.play.game.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AccessibilityIT extends BrowserTestBase {
  @ParameterizedTest(name = "{0}, on a phone: {1}")
  @CsvSource({"LIGHT, false", "DARK, true"})
  void everyPagePassesTheScanAndFitsTheScreen(ColorScheme theme, boolean phone) throws Exception {
    serveStreak(1, 4, Fixtures.SHARP);
    device.setColorScheme(theme);
    if (phone) {
      usePhone();
    }
    open("");
    page.getByText("Rules and keys").click();
    slide("0a1c3");
    scan();
    slide("3b2d4");
    assertPrompt("You win!");
    scan();

    open("#practice");
    play(Fixtures.OPENING);
    assertPrompt("The rival slid");
    scan();
    button("New…").click();
    page.getByLabel("This position").check();
    scan();

    open("#learn");
    scan();
    open("#games");
    scan();
  }

  @ParameterizedTest(name = "{0}, on a phone: {1}")
  @CsvSource({"LIGHT, true", "DARK, false"})
  void soDoPuzzlesReviewAndAnalysis(ColorScheme theme, boolean phone) throws Exception {
    serveStreak(0, 0, Fixtures.SHARP);
    device.setColorScheme(theme);
    if (phone) {
      usePhone();
    }
    open("#puzzles");
    scan();

    expectFailedRequests();
    client.act("streak/turn", "turn", Fixtures.BLUNDER).ok();
    assertPrompt("A streak game is under way");
    scan();
    client.act("streak/reply").ok();

    open("#review");
    assertPrompt("2 turns reviewed");
    button("My next mistake").click();
    assertPrompt("A missed win");
    scan();

    button("Analyse").click();
    page.locator(".lines strong").first().waitFor();
    scan();
    button("Set up…").click();
    scan();
  }

  @Test
  void theNarrowestPhoneShowsEveryTabAndNoTinyText() throws Exception {
    serveStreak(0, 0, Fixtures.SHARP);
    usePhone();
    device.setViewportSize(320, 568);
    open("");

    for (Locator tab : page.locator("#pages a").all()) {
      assertThat(tab.boundingBox().x + tab.boundingBox().width)
          .as(tab.textContent())
          .isLessThanOrEqualTo(320);
    }
    Object smallest =
        page.locator("body *:not(:empty)")
            .evaluateAll(
                "all => Math.min(...all.map(one => parseFloat(getComputedStyle(one).fontSize)))");
    assertThat(((Number) smallest).doubleValue()).isGreaterThanOrEqualTo(12);
    scan();
  }

  private void scan() {
    AxeResults results = new AxeBuilder(page).setLegacyMode(true).analyze();

    assertThat(results.getPasses()).isNotEmpty();
    assertThat(results.getViolations())
        .map(rule -> rule.getId() + ": " + rule.getNodes().get(0).getHtml())
        .isEmpty();
    assertThat(page.evaluate("document.documentElement.scrollWidth"))
        .isEqualTo(page.viewportSize().width);
  }
}
