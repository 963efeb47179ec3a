package io.shobu.play.server;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.assertions.LocatorAssertions;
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

  @Test
  void aMissIsBlamedOnWhatWentWrong() throws Exception {
    serve();
    open("#learn");

    assertMiss(
        "2: The shove", "1b1b2:2b1b2", "Board 3 is light, so start on your dark home board.");
    assertMiss("2: The shove", "0b1b2:1b1b2", "You attacked on board 1, not on board 3.");
    assertMiss("2: The shove", "0d1d2:3d1d2", "your attack did not run into b2");
    assertMiss("3: Off the edge", "1c1c3:2c2c4", "That stone is off, but it is not the marked one");
    assertMiss("4: The block", "0d1d2:1b2b3", "Moving away can save a stone too");
  }

  @Test
  void onAPhoneTheReasonForARefusalIsOnTheScreen() throws Exception {
    serve();
    usePhone();
    device.setViewportSize(360, 600);
    open("#learn");

    pick(square("2a1"));

    assertPrompt("A turn starts on a home board");
    assertThat(page.locator(".prompt .problem"))
        .isInViewport(new LocatorAssertions.IsInViewportOptions().setRatio(1));
  }

  @Test
  void nextCanBePressedAgainWhileTheServerIsAway() throws Exception {
    serve();
    open("#learn");
    button("4: The block").click();
    playWhatIsShown("The block");
    assertPrompt("Well done");
    cutOffServer();

    button("Next").click();
    assertPrompt("The server did not answer");
    button("Next").click();
    assertThat(page.locator(".prompt .problem")).containsText("The server did not answer");
    page.unrouteAll();
    button("Next").click();

    assertThat(page.locator(".lesson h2")).hasText("The win");
  }

  private void assertMiss(String step, String turn, String reason) {
    button(step).click();
    assertThat(button(step)).hasAttribute("aria-current", "step");
    play(turn);
    assertPrompt("Not quite");
    assertPrompt(reason);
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
