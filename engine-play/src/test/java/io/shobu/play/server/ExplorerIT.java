package io.shobu.play.server;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import io.shobu.book.Book;
import io.shobu.book.BookExit;
import io.shobu.book.BookTurn;
import io.shobu.play.game.Fixtures;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The opening book on the page. */
class ExplorerIT extends BrowserTestBase {
  @Test
  void aBookTurnShowsItsArrowsAndIsPlayed() throws IOException {
    List<BookTurn> turns = Book.bundled().turns(Position.start());
    BookTurn last = turns.get(turns.size() - 1);
    serve();
    open("#analysis");

    Locator rows = page.locator(".book-line");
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
    assertThat(page.locator("#book-status")).hasText("Out of book");
    assertThat(rows).hasCount(0);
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
