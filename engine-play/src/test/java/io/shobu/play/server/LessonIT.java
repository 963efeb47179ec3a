package io.shobu.play.server;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import java.util.List;
import org.junit.jupiter.api.Test;

class LessonIT extends BrowserTestBase {
  @Test
  void aNewcomerIsLedThroughEveryStepAndIntoAGame() throws Exception {
    serve();
    usePhone();
    open("");
    page.getByText("Learn it in five turns").click();

    for (String step : List.of("Two slides", "The shove", "Off the edge", "The block")) {
      playWhatIsShown(step);
      assertThat(button("Next")).isInViewport();
      button("Next").click();
    }
    playWhatIsShown("The win");
    button("Play the rival").click();

    assertThat(page.locator("#level")).hasText("Level 1");
    assertThat(page.getByText("New to Shobu?")).isHidden();
    assertScore("0", "–");
  }

  @Test
  void aTurnThatMissesTheTaskIsTriedAgain() throws Exception {
    serve();
    open("#learn");
    button("4: The block").click();
    assertThat(page.locator(".stone[data-badge=danger]")).hasAttribute("data-on", "1b2");

    play("0d1d2:1d1d2");
    assertPrompt("Not quite");
    button("Try again").click();
    play("1a1b1:0a2b2");

    assertPrompt("Well done");
    assertThat(page.locator(".stone[data-badge=safe]")).hasAttribute("data-on", "1b2");
  }

  private void playWhatIsShown(String step) {
    assertThat(page.locator(".lesson h2")).hasText(step);
    assertPrompt("Make a passive slide");
    button("Show me").click();
    Locator passive = page.locator("[data-layer=hint]:has(.passive)");
    Locator attack = page.locator("[data-layer=hint]:not(:has(.passive))");
    play(passive.getAttribute("data-slide") + ":" + attack.getAttribute("data-slide"));
  }
}
