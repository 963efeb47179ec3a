package io.shobu.play.server;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import io.shobu.play.game.Fixtures;
import io.shobu.record.GameNode;
import io.shobu.record.SavedGames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The analysis board's tree, and that no work on it is lost. */
class VariationsIT extends BrowserTestBase {
  private static final String GAME = String.join(" ", Fixtures.LONG_GAME);
  private static final String OTHER_SECOND = "2a4a3:3a4a3";
  private static final String BRANCHED = "0a1a2:1a1a2 2d4d3:3d4d3 (2a4a3:3a4a3) 0b1b2:1b1b2";

  @BeforeEach
  void start() throws IOException {
    serve();
  }

  @Test
  void aTriedTurnIsAVariationWhoseRemarkOutlastsAReloadAndIsSaved() throws IOException {
    String remark = "<img src=x> {calmer}";
    open("#analysis");
    openFile(GAME);
    turn("1. 0a1a2:1a1a2").click();
    play(OTHER_SECOND);
    assertThat(variations()).hasText("2. " + OTHER_SECOND);
    button("Remark…").click();
    page.locator("dialog textarea").fill(remark);
    button("Keep").click();
    assertThat(page.locator(".remark")).hasText(remark);

    page.reload();

    assertPresent("2. " + OTHER_SECOND);
    assertStone("2a3", "white");
    assertThat(page.locator(".variation .remark")).hasText(remark);
    Path file = page.waitForDownload(() -> button("Save").click()).path();
    GameNode root = SavedGames.read(file).tree();
    Assertions.assertThat(root.mainLine()).hasSize(Fixtures.LONG_GAME.size());
    Assertions.assertThat(root.mainLine().get(0).children().get(1).comments())
        .containsExactly(remark);

    openFile(Files.readString(file).replace("calmer", "saved"));
    button("Replace").click();
    assertThat(page.locator(".variation .remark")).containsText("saved");
  }

  @Test
  void aVariationIsSteppedIntoPromotedAndRemovedByTouch() {
    usePhone();
    open("#analysis");
    openFile(BRANCHED);
    assertThat(variations()).hasCount(1);
    assertOnScreenWithBoards(button("Next turn"), button("Variation"));

    pick(button("Next turn"));
    pick(button("Next turn"));
    pick(button("Variation"));
    assertStone("2a3", "white");
    assertOnScreenWithBoards(button("Previous turn"));
    pick(button("Promote"));
    assertThat(variations()).hasText(new String[] {"2. 2d4d3:3d4d3", "3. 0b1b2:1b1b2"});
    assertPresent("2. " + OTHER_SECOND);

    pick(button("Variation"));
    assertStone("2d3", "white");
    stopTime();
    pick(button("Remove…"));
    new Finger(page).tap(button("Remove").boundingBox());
    page.clock().resume();
    assertThat(page.locator("dialog")).containsText("2d4d3:3d4d3 and the 1 turn after it");
    pick(button("Cancel"));
    assertThat(variations()).hasCount(2);
    pick(button("Remove…"));
    pick(button("Remove"));
    assertThat(variations()).hasCount(0);
    assertPresent("1. 0a1a2:1a1a2");
  }

  @Test
  void aFileAPastedPositionAndAnotherPagesGameAllAskBeforeTheyReplaceWork() throws IOException {
    Fixtures.finishedGames(data, 1);
    open("#analysis");
    play(Fixtures.OPENING);
    assertPresent("1. " + Fixtures.OPENING);

    openFile(GAME);
    keepTheWork();
    button("Set up…").click();
    page.getByLabel("SFEN").fill(Fixtures.SHARP);
    button("Analyse").click();
    keepTheWork();
    assertThat(page.getByLabel("SFEN")).hasValue(Fixtures.SHARP);
    openTab("Games");
    button("Analyse").click();
    keepTheWork();

    page.reload();
    assertThat(page.locator(".tree button")).hasText("1. " + Fixtures.OPENING);
    assertThat(page.locator("dialog")).hasCount(0);
  }

  @Test
  void aReviewedGameGoesBackToItsVariationsUnasked() throws Exception {
    client.post("analysis/tree/open", "revision", 0, "pgn", Fixtures.OPENING).ok();
    List<String> other = Fixtures.LONG_GAME.subList(0, 1);
    client.post("analysis/tree/add", "revision", 1, "node", 0, "turns", other).ok();
    open("#review");
    openFile(Fixtures.OPENING);
    button("Next turn").click();

    button("Analyse").click();

    assertThat(variations()).hasText("1. " + other.get(0));
    assertThat(page.locator("dialog")).hasCount(0);
  }

  @Test
  void aGameIsPickedFromACollection() {
    open("#analysis");

    openFile(
        """
        [Black "North"] 0a1a2:1a1a2 *
        [Black "Wrong"] 0a1a2:2a1a2 *
        [Black "<b>East</b>"] 0b1b2:1c1c2 *
        """);
    assertThat(page.getByLabel("2. A game that cannot be read")).isDisabled();
    page.getByLabel("3. <b>East</b> against White").check();
    button("Open").click();

    assertThat(page.locator("#players")).hasText("<b>East</b> against White");
    assertThat(page.locator(".tree button")).hasText("1. " + Fixtures.OPENING);
  }

  @Test
  void practiceAsksWhichGameAndThenWhetherToReplaceItsOwn() throws Exception {
    client.act("practice/turn", "turn", Fixtures.OPENING).ok();
    open("#practice");
    assertPrompt("The rival slid");

    openFile("[Black \"North\"] 0a1a2:1a1a2 *\n[Black \"East\"] 0a1a2:1a1a2 *");
    page.getByLabel("2. East against White").check();
    button("Open").click();
    button("Replace").click();

    assertThat(page.locator("#opponent")).containsText("East against White");
  }

  @Test
  void theLineThatTheReleaseKeptInTheTabOpensAsWork() throws Exception {
    open("#games");
    page.evaluate(
        "turns => sessionStorage['shobu.analysis'] = JSON.stringify({start: 'startpos', turns, at: 2})",
        Fixtures.LONG_GAME);

    openTab("Analyse");

    assertPresent("2. 2d4d3:3d4d3");
    assertThat(page.locator(".tree button")).hasCount(Fixtures.LONG_GAME.size());
    Assertions.assertThat(client.view("analysis/tree").get("edited").asBoolean()).isTrue();
  }

  @Test
  void anotherTabsChangeAppearsAndATurnThatWasNotSavedIsGivenBack() throws Exception {
    open("#analysis");
    client.post("analysis/tree/open", "revision", 0, "pgn", BRANCHED).ok();
    assertThat(variations()).hasCount(1);

    cutOffServer();
    play(Fixtures.OPENING);
    assertPrompt("The server did not answer");
    page.unrouteAll();

    assertStone("1c1", "black");
    play(Fixtures.OPENING);
    assertPresent("1. " + Fixtures.OPENING);
  }

  private void keepTheWork() {
    Locator dialog = page.locator("dialog");
    assertThat(dialog).containsText("Replace your analysis?");
    dialog.getByText("Cancel").click();
    assertThat(dialog).hasCount(0);
  }

  private Locator turn(String label) {
    return page.locator(".tree").getByText(label);
  }

  private Locator variations() {
    return page.locator(".variation button");
  }

  private void assertPresent(String label) {
    assertThat(page.locator(".tree [aria-current]")).hasText(label);
  }
}
