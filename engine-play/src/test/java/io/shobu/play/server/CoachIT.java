package io.shobu.play.server;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import io.shobu.play.game.Fixtures;
import java.io.IOException;
import org.junit.jupiter.api.Test;

/** The coach in the middle of a turn, and by touch. */
class CoachIT extends BrowserTestBase {
  /** The stone on 1d2 is all that keeps White's on 1b2 from shoving 1c2 off. */
  private static final String BLOCKED =
      "WB1W/1W2/4/1BBB|W1W1/W3/1WBB/3B|WW2/1W2/1WB1/B1BB|WW1W/1W2/4/BBBB b 6";

  @Test
  void aPassiveSlideThatOpensALaneIsWarnedOfWhileItCanBeTakenBack() throws IOException {
    serveStreak(0, 0, BLOCKED);
    open("");
    assertBadge("1c2", "safe");

    slide("1d2d3");
    assertBadge("1c2", "danger");
    square("1c2").hover();
    assertThat(arrow("threat", "1b2d2")).hasCount(1);
    button("Take back").click();

    assertBadge("1c2", "safe");
  }

  @Test
  void aStoneThatTheAttackCanShoveOffKeepsItsMark() throws IOException {
    serveStreak(0, 0, "WWWW/4/4/BBBB|WWWW/4/3B/BBB1|1WW1/4/W1B1/1B1B|WWWW/4/4/BBBB b 0");
    open("");

    slide("1d2b2");

    assertPrompt("Attack on a dark board");
    assertBadge("2a2", "prey");
  }

  @Test
  void aHeldFingerAsksAboutAStoneAtAnArrowsTipAndOnlyATapPlays() throws IOException {
    serveStreak(0, 0, Fixtures.SHARP);
    usePhone();
    open("");
    slide("0a1c3");
    assertBadge("3d4", "prey");
    Finger finger = new Finger(page);

    finger.press(square("3d4"));
    assertThat(arrow("threat", "3b2d4")).hasCount(1);
    finger.lift();

    assertThat(arrow("threat", "3b2d4")).hasCount(1);
    pick(button("Take back"));
    play(Fixtures.WIN);
    assertPrompt("You win!");
  }

  @Test
  void askingBeforeThePassiveSlideIsNoError() throws IOException {
    serveStreak(0, 0, Fixtures.SHARP);
    usePhone();
    open("");
    Finger finger = new Finger(page);

    finger.press(square("2a1"));
    assertThat(arrow("threat", "2a3a1")).hasCount(1);
    finger.lift();
    pick(square("2d2"));
    assertThat(page.locator("[data-layer=threat]")).hasCount(0);
    pick(square("3d4"));

    assertPrompt("hold a finger on it");
    assertThat(page.locator(".prompt .problem")).isEmpty();
    assertThat(page.locator(".refused")).hasCount(0);
  }

  @Test
  void inMidTurnItTellsThisTurnsShovesFromLaterOnes() throws IOException {
    serveStreak(0, 0, Fixtures.SHARP);
    open("");

    slide("0d1d2");
    assertBadge("3d4", "later");
    assertThat(page.locator(".coach")).containsText("This turn can shove no stone off.");
    assertThat(page.locator(".coach [data-badge=later]"))
        .hasText("On a later turn, you could shove off any of 3 stones.");
    button("Take back").click();
    slide("0a1c3");

    assertThat(page.locator(".coach")).containsText("This turn, you can shove off d4 of board 3.");
  }

  @Test
  void itComesBackAfterAnOutage() throws IOException {
    serveStreak(0, 0, Fixtures.SHARP);
    open("");
    cutOffServer();
    slide("0a1c3");
    assertPrompt("The server did not answer");

    page.unrouteAll();

    assertBadge("3d4", "prey");
    assertThat(page.locator(".coach section").first()).isVisible();
  }

  private void assertBadge(String square, String badge) {
    assertThat(page.locator(".stone[data-on='" + square + "']")).hasAttribute("data-badge", badge);
  }
}
