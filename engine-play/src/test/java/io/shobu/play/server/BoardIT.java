package io.shobu.play.server;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.options.ReducedMotion;
import io.shobu.play.game.Fixtures;
import java.util.List;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BoardIT extends BrowserTestBase {
  @Test
  void aGameCanBeWonByKeyboardAlone() throws Exception {
    serveStreak(0, 0, Fixtures.SHARP);
    open("");

    page.locator("#pages a").last().focus();
    press("Tab");
    assertThat(square("0a1")).isFocused();
    assertThat(square("0a1")).hasAccessibleName("Board 0 a1, black stone, can slide");
    press("Enter", "ArrowUp", "Enter");
    assertStone("0a2", "black");
    press("Escape");
    assertStone("0a1", "black");
    press("ArrowDown", "Space", "ArrowUp", "ArrowUp", "ArrowRight", "ArrowRight", "Enter");
    press("Shift+N");
    assertThat(square("3b2")).isFocused();
    press("Enter", "n", "Enter");

    assertPrompt("You win!");
    press("Tab", "Enter");
    assertThat(page.locator("#level")).hasText("Level 2");
    assertThat(square("3d4")).isFocused();
  }

  @Test
  void stonesCanBeDragged() throws Exception {
    serveStreak(0, 0, Fixtures.SHARP);
    open("");

    square("0a1").dragTo(square("0b3"));
    assertPrompt("A slide goes one or two squares in a straight line.");
    square("0a1").dragTo(square("1a2"));
    assertPrompt("A stone stays on its own board.");
    square("0a1").dragTo(square("0b1"));
    assertPrompt("cannot shove");
    square("0a1").dragTo(square("0c3"));
    square("3b2").dragTo(square("3d4"));

    assertPrompt("You win!");
  }

  @Test
  void draggingAStoneThatMayNotMoveSaysWhy() throws Exception {
    serve();
    usePhone();
    open("");
    Finger finger = new Finger(page);

    finger.drag(square("2a1"), square("2a2"));
    assertPrompt("A turn starts on a home board");
    finger.drag(square("0a4"), square("0a3"));
    assertPrompt("That stone is white.");
    finger.drag(square("0a1"), square("0a2"));
    assertPrompt("Attack on a light board");
    finger.drag(square("0a2"), square("0a3"));

    assertPrompt("That stone has slid.");
  }

  @Test
  void onlySlidesThatCanBeCompletedAreOffered() throws Exception {
    serveStreak(0, 0, "WWWW/4/B3/1BBB|WWWW/4/4/BBBB|WWWW/4/4/BBBB|W1WW/4/1W2/BBBB b 0");
    open("");

    square("0a2").click();
    Assertions.assertThat(
            page.locator(".square.target")
                .evaluateAll("all => all.map(square => square.dataset.square)"))
        .isEqualTo(List.of("0a3", "0b3"));
    square("0b2").click();
    assertPrompt("No Black stone on a light board can go one square right");
    square("0a3").click();

    assertThat(page.locator(".square.movable")).hasCount(8);
    assertThat(page.locator("[data-slide='3b1b2'] .halo.ghost")).hasCount(1);
    assertThat(page.locator(".halo.ghost")).hasCount(1);
    button("Take back").click();
    assertStone("0a2", "black");
  }

  @Test
  void aRefusedSlideSaysWhy() throws Exception {
    serveStreak(0, 0, "WWWW/4/4/BBBB|2WW/W3/W3/BBBB|WWWW/4/4/BBBB|WWWW/4/4/BBBB b 0");
    open("");

    square("2a1").click();
    assertPrompt("A turn starts on a home board");
    square("0a4").click();
    assertPrompt("That stone is white.");
    slide("0a1a2");
    square("2a1").click();
    assertPrompt("so attack on a light one");
    square("1a1").click();
    assertPrompt("The stone on a2 is blocked by the one on a3");
    assertThat(page.locator(".square.refused")).hasCount(2);
    slide("3a1b2");
    assertPrompt("goes one square up but the attack goes one square up-right");
  }

  @ParameterizedTest
  @EnumSource
  void stonesMoveUnlessMotionIsReduced(ReducedMotion motion) throws Exception {
    serve();
    device.setReducedMotion(motion);
    open("");
    page.evaluate(
        "window.slid = false; addEventListener('transitionrun',"
            + " event => slid ||= event.propertyName === 'translate')");

    play(Fixtures.OPENING);

    assertPrompt("The rival slid");
    assertStone("1a2", "white");
    Assertions.assertThat(page.evaluate("slid")).isEqualTo(motion == ReducedMotion.NO_PREFERENCE);
  }

  @Test
  void theCoachShowsItsFactsUntilItIsTurnedOff() throws Exception {
    serveStreak(0, 0, Fixtures.SHARP);
    open("");

    assertThat(page.locator(".coach")).containsText("You are down to one stone on board 2.");
    assertThat(page.locator(".coach")).containsText("The rival is weakest on boards 2 and 3.");
    assertThat(page.locator(".diagram svg").first())
        .hasAccessibleName("up 1, up 2, up-right 1, up-right 2, up-left 1, up-left 2");
    assertThat(page.locator(".stone[data-on='2a1']")).hasAttribute("data-badge", "danger");
    assertThat(page.locator(".count.alarm")).hasCount(3);
    square("2a1").hover();
    assertThat(page.locator("[data-layer=threat]")).hasAttribute("data-slide", "2a3a1");

    page.getByLabel("Coach").uncheck();
    page.reload();

    assertPrompt("Make a passive slide");
    assertThat(page.locator("[data-badge], .count, .diagram")).hasCount(0);
  }

  private void press(String... keys) {
    for (String key : keys) {
      page.keyboard().press(key);
    }
  }
}
