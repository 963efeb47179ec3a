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
  void aTapShowsHowAStoneIsThreatened() throws IOException {
    serveStreak(0, 0, Fixtures.SHARP);
    usePhone();
    open("");

    pick(square("2a1"));
    assertThat(arrow("threat", "2a3a1")).hasCount(1);
    pick(square("2d2"));

    assertThat(page.locator("[data-layer=threat]")).hasCount(0);
  }

  private void assertBadge(String square, String badge) {
    assertThat(page.locator(".stone[data-on='" + square + "']")).hasAttribute("data-badge", badge);
  }
}
