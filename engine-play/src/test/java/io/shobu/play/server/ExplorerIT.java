package io.shobu.play.server;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.BoundingBox;
import io.shobu.book.Book;
import io.shobu.book.BookExit;
import io.shobu.book.BookTurn;
import io.shobu.play.game.Fixtures;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import java.io.IOException;
import java.util.List;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

/** The opening book on the page. */
class ExplorerIT extends BrowserTestBase {
  @Test
  void aBookTurnShowsItsArrowsAndIsPlayed() throws IOException {
    List<BookTurn> turns = Book.bundled().turns(Position.start());
    BookTurn last = turns.get(turns.size() - 1);
    serve();
    open("#analysis");

    button("Opening book").click();
    Locator rows = page.locator(".book-lines .line-row");
    assertThat(rows).hasCount(turns.size());
    assertThat(rows.last()).containsText(last.score() + " · depth " + last.depth());
    rows.last().hover();
    assertThat(arrow("hint", last.turn().passive().toString())).hasCount(1);
    assertThat(arrow("hint", last.turn().aggressive().toString())).hasCount(1);

    rows.last().locator("button").first().click();
    assertStone(last.turn().aggressive().to().toString(), "black");
    assertThat(rows).hasCount(Book.bundled().turns(Position.start().play(last.turn())).size());

    button("Set up…").click();
    page.getByLabel("SFEN").fill(Fixtures.SHARP);
    page.getByLabel("SFEN").blur();
    assertStone("2a3", "white");
    button("Analyse").click();
    button("Replace").click();
    assertThat(page.locator("#book-status")).hasText("Out of book");
    assertThat(rows).hasCount(0);
  }

  @Test
  void onAPhoneTheBookIsUnderTheBoardsAndStaysThereAfterAPick() throws IOException {
    serve();
    usePhone();
    open("#analysis");
    pick(button("Opening book"));
    Locator best = page.locator(".book-lines button").first();
    assertOnScreenWithBoards(page.locator(".book-lines strong").first());
    BoundingBox before = best.boundingBox();
    String first = best.textContent();

    page.touchscreen().tap(before.x + before.width / 2, before.y + before.height / 2);

    assertThat(page.locator(".tree button")).hasText("1. " + first);
    assertThat(best).not().hasText(first);
    Assertions.assertThat(best.boundingBox().y).isEqualTo(before.y);
  }

  @Test
  void whereBookAndSearchDisagreeTheDeeperIsNamed() throws Exception {
    serve();
    ObjectNode book =
        (ObjectNode) client.post("analysis/book", "start", "startpos", "turns", List.of()).ok();
    int deep = book.at("/lines/0/depth").asInt();
    ObjectNode search = book.deepCopy().put("depth", deep - 1);
    search.withObject("/lines/0/chances").put("win", 0.03).put("draw", 0);
    search.withObject("/lines/2/chances").put("score", "win in 9");
    open("#games");
    page.route(
        "**/analysis/lines",
        route -> route.fulfill(new Route.FulfillOptions().setBody(search.toString())));

    openTab("Analyse");

    Locator rows = page.locator(".lines .line-row");
    assertThat(rows.nth(0))
        .containsText("the book is deeper, %d turns to %d".formatted(deep, deep - 1));
    assertThat(rows.nth(1)).containsText("The book agrees");
    assertThat(rows.nth(2)).containsText("the search has a proof");
    search.put("depth", deep + 1);
    page.reload();
    assertThat(rows.nth(0))
        .containsText("the search is deeper, %d turns to %d".formatted(deep + 1, deep));
  }

  @Test
  void reviewSaysWhereAGameLeftTheBook() throws IOException {
    String turns = "0a1a2:1a1a2 2a4a3:3a4a3 0a2a1:1a2a1 2a3a2:3a3a2";
    serve();
    open("#review");

    openFile(turns);

    BookExit exit = Book.bundled().exit(Game.parse("startpos moves " + turns)).orElseThrow();
    assertThat(page.locator("#left-book")).hasText(exit.toString());
    openFile(Fixtures.SHARP + "\n" + Fixtures.WIN);
    assertPrompt("1 turn reviewed");
    assertThat(page.locator("#left-book")).isHidden();
  }
}
