package io.shobu.play.server;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Browser;
import io.shobu.play.game.Fixtures;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class FirefoxIT extends BrowserTestBase {

  @Override
  Browser browser(Browsers installed) {
    return installed.firefox();
  }

  @Test
  void aTurnIsPlayedSavedAndOpenedAgain() throws IOException {
    serve();
    open("#practice");
    play(Fixtures.OPENING);
    assertPrompt("The rival slid");

    button("Save…").click();
    Path saved = data.resolve("saved.rssgf");
    page.waitForDownload(() -> button("Save").click()).saveAs(saved);
    button("Undo").click();
    assertStone("0b1", "black");
    page.locator("[type=file]").setInputFiles(saved);

    assertThat(page.locator(".turns li"))
        .containsText(new String[] {Fixtures.OPENING, Fixtures.REPLY});
    assertStone("0b2", "black");
  }
}
