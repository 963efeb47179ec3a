package io.shobu.play.server;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Download;
import io.shobu.play.game.Fixtures;
import io.shobu.record.SavedGames;
import io.shobu.rules.Turn;
import java.io.IOException;
import java.nio.file.Files;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

/** The list of finished games. */
class GamesIT extends BrowserTestBase {
  @Test
  void aGameOutlastsTryAgainAndOpensEverywhere() throws IOException {
    serveStreak(0, 0, Fixtures.SHARP);
    open("");
    play(Fixtures.BLUNDER);
    button("Try again").click();
    assertPrompt("Make a passive slide");

    openTab("Games");
    assertThat(page.locator(".games li")).containsText("You lost against level 1");
    assertThat(page.locator(".games li"))
        .containsText(Pattern.compile("20\\d\\d.* Streak · 2 turns"));
    button("Review").click();
    assertPrompt("2 turns reviewed");
    openTab("Games");
    button("Analyse").click();
    assertThat(page.locator(".turns li")).hasCount(2);
    assertStone("2a1", "black");
    openTab("Games");
    button("Practice").click();

    assertPrompt("The rival wins");
    assertThat(page.locator("#opponent")).hasText("You play Black against level 1");
  }

  @Test
  void aLongListIsPagedAndAGameDownloadedAndDeleted() throws IOException {
    Fixtures.finishedGames(data, 21);
    serve();
    open("#games");
    button("Older").click();
    assertThat(page.locator("#count")).hasText("21–21 of 21");

    Download download = page.waitForDownload(() -> page.getByText("Download").click());
    button("Delete").click();
    assertThat(page.locator("dialog")).containsText("You won against level 3");
    page.locator("dialog .primary").click();

    assertThat(page.locator("#count")).hasText("20 games");
    Assertions.assertThat(SavedGames.read(download.path()).game().turns())
        .containsExactly(Turn.parse(Fixtures.WIN));
  }

  @Test
  void anUnfinishedPracticeGameIsNotReplacedUnasked() throws Exception {
    Fixtures.finishedGames(data, 1);
    serve();
    client.act("practice/turn", "turn", Fixtures.OPENING).ok();
    open("#games");

    button("Practice").click();
    button("Cancel").click();
    Assertions.assertThat(client.view("practice").at("/turns/0").asText())
        .isEqualTo(Fixtures.OPENING);
    button("Practice").click();
    button("Replace").click();

    assertPrompt("You win!");
  }

  @Test
  void aDeleteKeepsTheFocusInPlaceAndTheGameCanBeBroughtBack() throws IOException {
    Fixtures.finishedGames(data, 3);
    serve();
    open("#games");

    button("Delete").nth(1).press("Enter");
    page.locator("dialog .primary").press("Enter");
    assertThat(page.locator("#count")).hasText("2 games");
    assertThat(button("Delete").nth(1)).isFocused();

    button("Deleted games").press("Enter");
    button("Bring back").press("Enter");
    assertThat(page.locator("#count")).hasText("No game has been deleted.");
    assertThat(page.locator(".games h2")).isFocused();
    button("Your games").press("Enter");
    assertThat(page.locator("#count")).hasText("3 games");
  }

  @Test
  void backReturnsToTheSamePlaceInTheList() throws IOException {
    Fixtures.finishedGames(data, 35);
    serve();
    usePhone();
    open("#games");
    pick(button("Older"));
    assertThat(page.locator("#count")).hasText("21–35 of 35");
    pick(button("Practice").nth(9));
    assertPrompt("You win!");
    assertThat(page.locator("#pages")).isInViewport();

    page.goBack();

    assertThat(page.locator("#count")).hasText("21–35 of 35");
    assertThat(button("Practice").nth(9)).isInViewport();
  }

  @Test
  void aDataFolderErrorClearsOnceTheFolderWorks() throws IOException {
    serve();
    expectFailedRequests();
    Files.delete(data.resolve("games"));
    Files.writeString(data.resolve("games"), "in the way");
    open("#learn");
    openTab("Games");
    assertThat(page.locator(".problem")).containsText("data folder");

    Files.delete(data.resolve("games"));

    assertThat(page.locator(".problem")).isEmpty();
  }
}
