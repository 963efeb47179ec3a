package io.shobu.play.server;

import static org.assertj.core.api.Assertions.assertThat;

import io.shobu.play.game.Fixtures;
import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What is pressed and what it changes are on a phone's screen together. */
class PhoneIT extends BrowserTestBase {
  @BeforeEach
  void onAPhone() {
    usePhone();
  }

  @Test
  void practiceIsSteppedThroughWithoutScrolling() throws IOException {
    serve();
    open("#practice");
    play(Fixtures.OPENING);
    assertPrompt("The rival slid");
    assertOnScreenWithBoards(button("Previous turn"));

    pick(button("Previous turn"));

    assertPrompt("Turn 1 of 2");
    assertOnScreenWithBoards(button("Next turn"), page.locator(".prompt h2"));
  }

  @Test
  void aPassiveSlideIsTakenBackWithoutScrolling() throws IOException {
    serve();
    open("#practice");

    slide("0b1b2");

    assertOnScreenWithBoards(button("Take back"));
  }

  @Test
  void aWinIsOnScreenWithTheWayOn() throws IOException {
    serveStreak(0, 0, Fixtures.SHARP);
    open("");

    play(Fixtures.WIN);

    assertOnScreenWithBoards(button("Play level 2"), page.locator(".prompt h2"));
  }

  @Test
  void theBoardsStayWhileTheCardsScroll() throws IOException {
    serve();
    open("#practice");

    page.evaluate("scrollTo(0, document.body.scrollHeight)");

    assertOnScreenWithBoards(page.getByText("Rules and keys"));
  }

  @Test
  void largeTextKeepsAllFourBoardsOnScreen() throws IOException {
    serve();
    open("#practice");

    useLargeText();

    page.waitForFunction("getComputedStyle(document.documentElement).fontSize === '32px'");
    assertThat(page.evaluate("document.documentElement.scrollWidth")).isEqualTo(360);
    assertOnScreenWithBoards(page.locator(".board").last(), button("Next turn"), button("Undo"));
    openTab("Puzzles");
    assertPrompt("Win in 2");
    assertThat(page.evaluate("document.documentElement.scrollWidth")).isEqualTo(360);
  }
}
