package io.shobu.play.server;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import io.shobu.play.game.Fixtures;
import java.io.IOException;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

/** Review, the analysis board, and the lock on both. */
class StudyIT extends BrowserTestBase {
  @Test
  void aLostStreakGameIsReviewedAndItsMistakeTriedAgain() throws IOException {
    serveStreak(0, 0, Fixtures.SHARP);
    open("");
    play(Fixtures.BLUNDER);
    button("Review the game").click();
    assertPrompt("Black (you): 1 missed win; accuracy 1%; turning point at turn 1.");
    assertPrompt("White: no mistakes; accuracy 100%.");
    assertThat(page.locator(".graph circle")).hasCount(1);

    button("My next mistake").click();
    assertPrompt("lets White shove off Black’s last stone on board 2");
    assertThat(arrow("hint", "3b2d4")).hasCount(1);
    assertThat(arrow("last", "1d1d2")).hasCount(1);
    button("Try this position again").click();
    assertThat(page.locator("[data-layer=hint]")).hasCount(0);
    play(Fixtures.WIN);
    assertPrompt("The best turn");
    button("Back to the game").click();
    assertPrompt("A missed win");

    button("Analyse").click();
    assertThat(page.locator(".lines strong").first()).hasText("win in 1");
  }

  @Test
  void anOpenedFileIsReviewedAndOutlastsAReloadAndABadFile() throws IOException {
    serve();
    expectFailedRequests();
    open("#review");
    assertPrompt("Nothing to review");

    openFile(Fixtures.SHARP + "\n" + Fixtures.WIN);
    assertPrompt("1 turn reviewed");
    openFile("0a1a2:2a1a2");
    assertPrompt("Could not open game.txt");
    page.reload();

    assertPrompt("1 turn reviewed");
  }

  @Test
  void aPositionIsSetUpAndItsBestLinePlayed() throws IOException {
    serve();
    expectFailedRequests();
    open("#analysis");
    play(Fixtures.OPENING);
    assertThat(page.locator("#depth")).containsText("White’s chances");

    button("Set up…").click();
    square("0a3").click();
    assertThat(page.locator(".editor .problem")).containsText("all four black stones");
    button("Clear").click();
    button("Analyse").click();
    assertThat(page.locator(".editor .problem")).containsText("oth sides");
    page.getByLabel("SFEN").fill(Fixtures.SHARP.replace("3W/4/1B2", "4/4/1B2"));
    page.getByLabel("SFEN").blur();
    assertStone("2a3", "white");
    page.locator("[name=stone][value=white]").check();
    square("3d4").click();
    assertThat(page.getByLabel("SFEN")).hasValue(Fixtures.SHARP);
    button("Analyse").click();
    button("Replace").click();

    assertThat(arrow("hint", "3b2d4")).hasCount(1);
    page.locator(".lines button").first().click();
    assertPrompt("Black wins");
    page.reload();
    assertPrompt("Black wins");
    button("Previous turn").click();
    assertStone("3d4", "white");
  }

  @Test
  void onAPhoneReviewIsSteppedThroughBesideItsVerdicts() throws IOException {
    serve();
    usePhone();
    open("#review");
    openFile(Fixtures.SHARP + "\n" + Fixtures.BLUNDER);
    assertPrompt("1 turn reviewed");
    assertOnScreenWithBoards(button("Next turn"), button("Next mistake"));

    pick(button("Next mistake"));

    assertPrompt("A missed win");
    assertOnScreenWithBoards(button("Previous turn"), page.locator(".prompt h2"));
  }

  @Test
  void largeTextPushesNothingOfReviewOrAnalyseOffAPhone() throws IOException {
    serve();
    usePhone();
    open("#review");
    useLargeText();
    page.waitForFunction("getComputedStyle(document.documentElement).fontSize === '32px'");
    String width = "document.documentElement.scrollWidth";

    openFile(Fixtures.SHARP + "\n" + Fixtures.BLUNDER);
    assertPrompt("1 turn reviewed");
    Assertions.assertThat(page.evaluate(width)).isEqualTo(page.viewportSize().width);
    openTab("Analyse");
    page.locator(".lines strong").first().waitFor();
    Assertions.assertThat(page.evaluate(width)).isEqualTo(page.viewportSize().width);
  }

  @Test
  void aStreakGameInAnotherTabClosesTheHelpUntilItEnds() throws Exception {
    serve();
    expectFailedRequests();
    open("#analysis");

    client.act("streak/turn", "turn", Fixtures.OPENING).ok();
    assertPrompt("finish the game or give it up");
    assertThat(page.locator(".stone")).hasCount(0);
    client.act("streak/resign").ok();

    assertThat(page.locator(".lines button").first()).isVisible();
  }
}
