package io.shobu.play.server;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.google.common.collect.Iterables;
import com.microsoft.playwright.Download;
import io.shobu.play.game.Fixtures;
import io.shobu.record.GameNode;
import io.shobu.record.SavedGame;
import io.shobu.record.SavedGames;
import io.shobu.rules.Side;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Review agrees with itself and with the boards. */
class ReviewIT extends BrowserTestBase {
  @BeforeEach
  void start() throws IOException {
    serve();
    open("#review");
  }

  @Test
  void oneTurnsChanceAfterIsTheNextOnesChanceBefore() {
    openFile("1b1c2:2a1b2 2b4c3:1b4c3 0a1a3:3c1c3");
    assertPrompt("3 turns reviewed");

    List<Integer> first = chancesOfNextTurn(1);
    List<Integer> second = chancesOfNextTurn(2);
    List<Integer> third = chancesOfNextTurn(3);

    Assertions.assertThat(Iterables.getLast(first) + second.get(0)).isEqualTo(100);
    Assertions.assertThat(Iterables.getLast(second) + third.get(0)).isEqualTo(100);
  }

  @Test
  void theRivalsStoneIsNotYoursAndALossAtOnceIsABlunder() {
    openFile("WWWW/4/4/BBBB|WWWW/4/4/BBBB|WWWW/4/4/BBBB|3W/4/1B2/B2B w 1\n2a4a3:1a4a3");
    assertPrompt("1 turn reviewed");

    button("Next mistake").click();

    assertPrompt("A blunder");
    assertPrompt("lets Black shove off White’s last stone on board 3");
  }

  @Test
  void aDrawnPositionIsNotOfferedAgain() {
    String shuffle = "0a1a2:1a1a2 2a3a2:1a4a3 0a2a1:1a2a1 2a2a3:1a3a4\n";
    openFile(Fixtures.SHARP + "\n" + shuffle + shuffle + Fixtures.WIN);
    assertPrompt("9 turns reviewed");

    button("Last turn").click();

    assertPrompt("The best turn");
    assertThat(button("Try this position again")).isHidden();
  }

  @Test
  void anEmptyPracticeGameNeverHoldsUpAFinishedOne() throws Exception {
    assertPrompt("Nothing to review");

    client.act("practice/new", "start", Fixtures.SHARP, "level", 1, "side", "black").ok();
    client.act("practice/turn", "turn", Fixtures.WIN).ok();
    client.act("practice/new", "start", "startpos", "level", 1, "side", "black").ok();
    assertPrompt("1 turn reviewed");
    button("Practice game").click();
    assertPrompt("That game has no turns");
    page.reload();

    assertPrompt("1 turn reviewed");
  }

  @Test
  void aStepThatFailedIsMadeWhenTheServerIsBack() {
    openFile(Fixtures.SHARP + "\n" + Fixtures.WIN);
    assertPrompt("1 turn reviewed");
    cutOffServer();
    button("Next turn").click();
    assertPrompt("The server did not answer");

    page.unrouteAll();

    assertPrompt("Turn 1 of 1");
  }

  @Test
  void theAnnotatedGameIsDownloadedWithTheFilesOwnNamesAndRemarks() throws IOException {
    openFile(
        "[Black \"North\"] [FEN \"%s\"] %s {mine}".formatted(Fixtures.SHARP, Fixtures.BLUNDER));
    assertPrompt("1 turn reviewed");

    Download download = page.waitForDownload(() -> button("Download").click());

    Assertions.assertThat(download.suggestedFilename()).isEqualTo("shobu-review.pgn");
    SavedGame saved = SavedGames.read(download.path());
    Assertions.assertThat(saved.playerName(Side.BLACK)).contains("North");
    List<GameNode> turns = saved.tree().children();
    Assertions.assertThat(turns.get(0).comments().get(0)).isEqualTo("mine");
    Assertions.assertThat(turns.get(0).comments().get(1)).startsWith("Review: missed win");
    Assertions.assertThat(turns.get(1).game().position().outcome()).isPresent();
  }

  @Test
  void theGameThatTheReleaseKeptInTheTabIsReviewedAndDownloaded() throws IOException {
    page.evaluate(
        """
        ([start, turn]) => sessionStorage['shobu.review'] = JSON.stringify({time: 1, game:
            {start, turns: [turn], names: {black: null, white: 'Level 1'}, level: 1, side: 'black'}})
        """,
        List.of(Fixtures.SHARP, Fixtures.BLUNDER));
    page.reload();
    assertPrompt("1 turn reviewed");

    Download download = page.waitForDownload(() -> button("Download").click());

    Assertions.assertThat(SavedGames.read(download.path()).tree().children()).hasSize(2);
  }

  @Test
  void yourSideIsNearestAndBackKeepsThePlaceAndTheFlip() throws Exception {
    String mirrored = "3B/4/1W2/W2W|4/B3/4/W3|BBBB/4/4/WWWW|BBBB/4/4/WWWW w 1";
    client.act("practice/new", "start", mirrored, "level", 1, "side", "white").ok();
    client.act("practice/turn", "turn", "3d1d2:2d1d2").ok();
    assertPrompt("White (you):");
    assertThat(page.locator("#players")).hasText("Black: Level 1 · White: you");
    assertNearest("3a1", "0a1");

    button("Next turn").click();
    assertPrompt("Your chance");
    button("Flip").click();
    assertNearest("0a1", "3a1");
    button("Analyse").click();
    assertThat(page.locator(".tree button")).hasCount(1);
    page.goBack();

    assertPrompt("Turn 1 of 1");
    assertPrompt("Your chance");
    assertNearest("0a1", "3a1");
  }

  @Test
  void aPastedFinishedPositionIsNotOfferedForReview() throws Exception {
    client.act("practice/new", "start", Fixtures.SHARP, "level", 1, "side", "black").ok();
    client.act("practice/turn", "turn", Fixtures.WIN).ok();
    String finished = client.view("practice").at("/scene/position").asText();
    client.act("practice/new", "start", finished, "level", 1, "side", "black").ok();
    openTab("Practice");

    assertPrompt("You win!");
    assertThat(button("Review the game")).isHidden();
  }

  /** The first square is lower on the screen than the second. */
  private void assertNearest(String near, String far) {
    page.waitForFunction(
        """
        squares => {
          const top = (name) => document.querySelector(`[data-square="${name}"]`).getBoundingClientRect().top;
          return top(squares[0]) > top(squares[1]);
        }
        """,
        List.of(near, far));
  }

  /** The percentages in its verdict: before and after, or one if they are the same. */
  private List<Integer> chancesOfNextTurn(int turn) {
    button("Next turn").click();
    assertPrompt("Turn " + turn + " of");
    return Pattern.compile("(\\d+)%")
        .matcher(page.locator(".prompt").textContent())
        .results()
        .map(found -> Integer.valueOf(found.group(1)))
        .toList();
  }
}
