package io.shobu.play.server;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.FilePayload;
import com.microsoft.playwright.options.ReducedMotion;
import io.shobu.play.game.Fixtures;
import io.shobu.record.GameFormat;
import io.shobu.record.GameResult;
import io.shobu.record.SavedGame;
import io.shobu.record.SavedGames;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.rules.Turn;
import io.shobu.search.Rival;
import java.io.IOException;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PracticeIT extends BrowserTestBase {
  @BeforeEach
  void start() throws IOException {
    serve();
    open("#practice");
  }

  @Test
  void whiteSitsNearestAndUndoTakesBackTheReplyToo() {
    button("New…").click();
    page.locator("[name=level]").fill("7");
    page.locator("[value=white]").check();
    button("Start").click();

    assertThat(page.locator("#opponent")).hasText("You play White against level 7");
    assertThat(page.locator(".board.near.own [data-square='3d4']")).isVisible();
    play("2d4d3:3d4d3");
    assertThat(page.locator(".turns li")).hasCount(3);
    button("Undo").click();

    assertThat(page.locator(".turns li")).hasCount(1);
    assertStone("2d4", "white");
    assertThat(button("Undo")).isDisabled();
  }

  @Test
  void aPastedPositionIsCheckedAndAHintFindsTheWin() throws Exception {
    expectFailedRequests();
    button("New…").click();
    page.getByLabel("This position").check();
    page.locator("textarea").fill("WWWW/4/4/BBBB b");
    button("Start").click();
    assertThat(page.locator("dialog .problem")).containsText("board");
    page.locator("textarea").fill("  " + Fixtures.SHARP + "\n");
    button("Start").click();
    assertThat(page.locator("dialog")).hasCount(0);

    button("Hint").click();

    assertPrompt("then b2 to d4 on board 3, shoving the rival’s stone off.");
    assertThat(page.locator("[data-layer=hint]")).hasCount(2);
    play(Fixtures.WIN);
    assertPrompt("You win!");
    Assertions.assertThat(client.view("streak").get("run"))
        .hasToString("{\"streak\":0,\"best\":0}");
  }

  @Test
  void twoPeoplePlayStepBackAndSave() throws IOException {
    button("New…").click();
    page.getByLabel("Someone at this screen").check();
    button("Start").click();
    assertThat(page.locator("dialog")).hasCount(0);
    play(Fixtures.OPENING);
    assertPrompt("White’s turn");
    play("2d4d3:3d4d3");
    assertPrompt("Black’s turn");

    button("First position").click();
    assertStone("0b1", "black");
    button("Next turn").click();
    assertPrompt("Turn 1 of 2");
    button("Play on from here…").click();
    page.getByLabel("Someone at this screen").check();
    button("Play on").click();
    assertPrompt("White’s turn");
    button("Save…").click();
    page.getByLabel("binary").check();
    Download download = page.waitForDownload(() -> button("Save").click());

    Assertions.assertThat(download.suggestedFilename()).isEqualTo("shobu-practice.bssgf");
    Assertions.assertThat(SavedGames.read(download.path()).game().turns())
        .containsExactly(Turn.parse(Fixtures.OPENING));
  }

  @Test
  void textFromAFileStaysText() {
    expectFailedRequests();
    String markup = "<img src=x><b>Zoë</b>";
    SavedGame saved =
        SavedGame.builder(Game.start().play(Turn.parse(Fixtures.OPENING)))
            .playerName(Side.BLACK, markup)
            .build();

    upload("game.bssgf", SavedGames.toBytes(saved, GameFormat.BSSGF));
    assertThat(page.locator("#opponent")).containsText(markup);
    assertPrompt("White’s turn");
    upload("<b>.txt", "0a1a2:2a1a2".getBytes(UTF_8));
    button("Replace").click();
    assertThat(page.locator("dialog .problem")).containsText("Could not open <b>.txt");
    assertThat(page.locator("dialog b")).hasCount(0);
    button("Cancel").click();
    upload("huge.txt", new byte[800 * 1024]);
    assertPrompt("files of up to 750 KiB");

    assertStone("0b2", "black");
    assertThat(page.locator("main img, main b")).hasCount(0);
  }

  @Test
  void newTakesThePositionThatTheListMarks() {
    openFile(String.join(" ", Fixtures.LONG_GAME));
    assertThat(page.locator(".turns li")).hasCount(12);

    pressQuickly(button("Previous turn"), 11);
    button("New…").click();

    assertThat(page.locator("textarea"))
        .hasValue(Position.start().play(Turn.parse(Fixtures.LONG_GAME.get(0))).toString());
  }

  @Test
  void playingOnAsksBeforeDroppingTurnsAndTheNamedRivalReplies() {
    Game game = Game.parse("startpos moves " + String.join(" ", Fixtures.LONG_GAME));
    SavedGame saved = SavedGame.builder(game).playerName(Side.WHITE, "Level 3").build();
    upload("game.rssgf", SavedGames.toBytes(saved, GameFormat.RSSGF));
    assertThat(page.locator("#opponent")).hasText("You play both sides of Black against Level 3");
    assertThat(button("Play on against the rival…")).isVisible();

    page.locator(".turns button").nth(2).click();
    button("Play on from here…").click();
    assertThat(page.locator("dialog")).containsText("drops 9 later turns");
    button("Play on").click();

    assertPrompt("The rival slid");
    assertThat(page.locator("#opponent")).hasText("You play Black against level 3");
    assertThat(page.locator(".turns li")).hasCount(4);
    assertThat(page.locator(".turns li").nth(2)).containsText(Fixtures.LONG_GAME.get(2));
  }

  @Test
  void undoIsClosedWhileLookingBack() {
    play(Fixtures.OPENING);
    assertPrompt("The rival slid");
    assertThat(button("Undo")).isEnabled();

    button("Previous turn").click();

    assertThat(button("Undo")).isDisabled();
  }

  @Test
  void aHintOutlastsAFlipAndIsClosedDuringAStreakGame() throws Exception {
    button("Hint").click();
    assertThat(page.locator("[data-layer=hint]")).hasCount(2);

    button("Flip").click();
    assertThat(page.locator(".board.near [data-square='3d4']")).isVisible();
    assertThat(page.locator("[data-layer=hint]")).hasCount(2);
    client.act("streak/turn", "turn", Fixtures.OPENING).ok();

    assertThat(button("Hint")).isDisabled();
    assertThat(page.getByText("Hints are closed during a streak game")).isVisible();
  }

  @Test
  void openAsksBeforeReplacingAGameUnderWay() {
    play(Fixtures.OPENING);
    assertPrompt("The rival slid");
    byte[] file = String.join(" ", Fixtures.LONG_GAME).getBytes(UTF_8);

    upload("game.txt", file);
    button("Cancel").click();
    assertThat(page.locator(".turns li")).hasCount(2);
    upload("game.txt", file);
    button("Replace").click();

    assertThat(page.locator(".turns li")).hasCount(12);
  }

  @Test
  void theSliderStartsAtTheSuggestedRatingAndChoosesThatRival() throws IOException {
    Fixtures.lossToRating(data, 1200);
    button("New…").click();
    Locator slider = page.getByLabel("Rating");
    assertThat(slider).hasValue("1100");
    assertThat(slider).hasAttribute("max", String.valueOf(Rival.MAX_ELO));
    assertThat(page.locator("dialog")).containsText("You lost against 1200 last time.");

    slider.press("ArrowRight");
    assertThat(page.locator("output")).hasText("1150");
    button("Start").click();
    assertThat(page.locator("#opponent")).hasText("You play Black against rating 1150");
    play(Fixtures.OPENING);
    assertPrompt("The rival slid");
    button("Undo").click();
    assertThat(page.locator(".turns li")).hasCount(0);

    openTab("Games");
    assertThat(page.locator(".games li")).containsText("You lost against rating 1200");
  }

  @Test
  void aResignedGameCanBePlayedOnFromItsEnd() {
    SavedGame saved =
        SavedGame.builder(Game.start().play(Turn.parse(Fixtures.OPENING)))
            .playerName(Side.WHITE, "Rating 900")
            .result(GameResult.win(Side.WHITE, GameResult.Reason.RESIGNATION))
            .build();
    upload("game.rssgf", SavedGames.toBytes(saved, GameFormat.RSSGF));
    assertPrompt("Black gave up");

    button("Play on from here…").click();
    button("Play on").click();

    assertPrompt("The rival slid");
    assertThat(page.locator("#opponent")).hasText("You play Black against rating 900");
  }

  @Test
  void aHintAskedForWhileTheRivalsStonesSlideIsShownWhenTheyStop() throws Exception {
    page.emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.NO_PREFERENCE));
    button("New…").click();
    page.locator("[value=white]").check();
    stopTime();
    button("Start").press("Enter");
    assertThat(page.locator(".turns li")).hasCount(1);
    assertThat(button("Hint")).isEnabled();

    page.waitForResponse("**/practice/hint", () -> button("Hint").press("Enter"));
    assertThat(button("Hint")).isEnabled();
    assertThat(page.locator("[data-layer=hint]")).hasCount(0);
    page.clock().resume();

    assertThat(page.locator("[data-layer=hint]")).hasCount(2);
  }

  private void upload(String name, byte[] bytes) {
    page.waitForFileChooser(() -> button("Open…").click())
        .setFiles(new FilePayload(name, "application/octet-stream", bytes));
  }
}
