package io.shobu.play.server;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.options.BoundingBox;
import io.shobu.play.game.Fixtures;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The second tap of two never presses what the first one brought under the finger. */
class DoubleTapIT extends BrowserTestBase {
  @ParameterizedTest
  @CsvSource({"#streak, Give up", "#games, Delete"})
  void itDoesNotAnswerTheDialogThatTheFirstOpened(String hash, String action) throws Exception {
    Fixtures.finishedGames(data, 1);
    serveStreak(2, 2, "startpos");
    usePhone();
    open(hash);
    stopTime();

    pick(button(action));
    new Finger(page).tap(page.locator("dialog .primary").boundingBox());
    page.clock().resume();
    pick(page.locator("dialog button").first());

    assertThat(page.locator("dialog")).hasCount(0);
    Assertions.assertThat(client.view("streak").at("/run/streak").intValue()).isEqualTo(2);
    Assertions.assertThat(client.view("games").get("total").intValue()).isEqualTo(1);
  }

  @Test
  void itDoesNotPlayOnTheBoardBehindADialogThatTheFirstClosed() throws Exception {
    serveStreak(0, 0, Fixtures.SHARP);
    usePhone();
    open("");
    slide("0a1c3");
    pick(button("Give up"));
    button("Keep playing").hover();
    BoundingBox tip = square("3d4").boundingBox();
    stopTime();

    pick(button("Keep playing"));
    new Finger(page).tap(tip);
    page.clock().resume();

    pick(button("Take back"));
    Assertions.assertThat(client.view("streak").get("turns")).isEmpty();
  }
}
