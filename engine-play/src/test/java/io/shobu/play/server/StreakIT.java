package io.shobu.play.server;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import io.shobu.play.game.Fixtures;
import java.nio.file.Files;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StreakIT extends BrowserTestBase {
  @ParameterizedTest(name = "on a phone: {0}")
  @ValueSource(booleans = {false, true})
  void aWinRaisesTheStreakAndTheLevel(boolean phone) throws Exception {
    serveStreak(0, 0, Fixtures.SHARP);
    if (phone) {
      usePhone();
    }
    open("");
    assertScore("0", "–");

    play(Fixtures.WIN);

    assertPrompt("You win!");
    assertScore("1", "1");
    assertThat(page.locator(".emptied .verdict")).hasText("Board 3: no white left");
    button("Play level 2").dblclick();
    assertThat(page.locator("#level")).hasText("Level 2");
    assertThat(page.locator(".stone")).hasCount(32);
  }

  @Test
  void aLossEndsTheRunAndKeepsTheBest() throws Exception {
    serveStreak(3, 3, Fixtures.SHARP);
    open("");

    play(Fixtures.BLUNDER);

    assertPrompt("You have no stone left on board 2.");
    assertScore("0", "3");
    button("Start a new run").click();
    assertThat(page.locator("#level")).hasText("Level 1");
  }

  @Test
  void leavingTheRivalNoTurnIsAWin() throws Exception {
    serveStreak(0, 0, "WWWW/4/4/BBBB|WWWW/4/4/BBBB|WB2/BB2/4/4|WB2/B3/1B2/4 b 0");
    open("");

    play("0a1a2:3b2b3");

    assertPrompt("The rival has no legal turn left.");
    assertScore("1", "1");
  }

  @Test
  void givingUpAsksFirstAndIsALoss() throws Exception {
    serveStreak(2, 2, "startpos");
    open("");

    button("Give up").click();
    assertThat(page.locator("dialog")).containsText("ends your streak of 2");
    button("Keep playing").click();
    assertScore("2", "2");
    button("Give up").click();
    page.locator("dialog .primary").click();

    assertPrompt("You gave up.");
    assertScore("0", "2");
  }

  @Test
  void theQuestionOfGivingUpClosesWithItsGame() throws Exception {
    serveStreak(0, 0, Fixtures.SHARP);
    open("");
    button("Give up").click();
    assertThat(page.locator("dialog")).isVisible();

    client.act("streak/turn", "turn", Fixtures.WIN).ok();
    client.act("streak/next").ok();

    assertThat(page.locator("dialog")).hasCount(0);
    assertScore("1", "1");
  }

  @Test
  void largeCookiesOfOtherLocalSitesDoNoHarm() throws Exception {
    serve();
    open("");
    page.evaluate("for (const name of 'abc') document.cookie = `${name}=${'x'.repeat(3000)}`");

    Assertions.assertThat(page.reload().status()).isEqualTo(200);
    assertPrompt("Make a passive slide");
  }

  @Test
  void theRivalsTurnStaysMarkedAndACutSearchIsOwnedUp() throws Exception {
    serveStreak(29, 29, "startpos");
    open("");

    play(Fixtures.OPENING);

    assertPrompt("The rival slid a4 to a2 on board 2, then a4 to a2 on board 1.");
    assertPrompt("Time cut its search to 20 of 30 turns ahead.");
    assertThat(page.locator("[data-layer=last][data-slide='2a4a2']")).hasCount(1);
    assertThat(page.locator("[data-layer=last][data-slide='1a4a2']")).hasCount(1);
  }

  @Test
  void aReloadInMidTurnKeepsThePassiveSlide() throws Exception {
    serveStreak(0, 0, Fixtures.SHARP);
    open("");
    slide("0a1c3");

    page.reload();

    assertPrompt("Attack on a light board");
    assertStone("0c3", "black");
    slide("3b2d4");
    assertScore("1", "1");
  }

  @Test
  void aSecondTabCannotPlayTheSameTurnAgain() throws Exception {
    serve();
    expectFailedRequests();
    Page stale = open("");
    stale.route("**/api/v1/streak", route -> route.abort());
    slide("0d1d2");
    open("");
    play(Fixtures.OPENING);
    assertPrompt("The rival slid");

    page = stale;
    stale.waitForResponse("**/streak/turn", () -> slide("1d1d2"));
    assertPrompt("The game had already moved on");
    stale.unrouteAll();

    assertStone("0b2", "black");
    assertStone("0d1", "black");
    Assertions.assertThat(client.view("streak").get("turns")).hasSize(2);
  }

  @Test
  void thePageSaysWhenTheServerIsAwayAndRecovers() throws Exception {
    serveStreak(0, 0, Fixtures.SHARP);
    expectFailedRequests();
    open("");

    stop();
    assertThat(page.locator("#banners")).containsText("The server is not answering");
    play(Fixtures.WIN);
    assertPrompt("The server did not answer");
    assertStone("3d4", "white");
    serve();

    assertThat(page.locator("#banners")).isEmpty();
    assertThat(page.locator(".prompt .problem")).isEmpty();
    play(Fixtures.WIN);
    assertScore("1", "1");
  }

  @Test
  void aDamagedFileIsReported() throws Exception {
    Files.writeString(data.resolve("streak.json"), "{\"vers");
    serve();
    open("");

    assertThat(page.locator("#banners")).containsText("streak.json.damaged-1");
    button("Dismiss").click();
    assertThat(page.locator("#banners")).isEmpty();
  }
}
