package io.shobu.play.server;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Lists;
import com.google.gson.JsonObject;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Clock;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.FilePayload;
import com.microsoft.playwright.options.ReducedMotion;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.ExtendWith;

/** Drives the page as a player would. Any error in the console fails the test. */
@ExtendWith(Browsers.Shared.class)
abstract class BrowserTestBase extends ServerTestBase {
  private static final String IN_SIGHT =
      """
      part => {
        const { left, right, top, bottom } = part.getBoundingClientRect();
        const [x, y] = [(left + right) / 2, (top + bottom) / 2];
        return [[x, top + 2], [x, bottom - 2], [left + 2, y], [right - 2, y]]
          .every((point) => part.contains(document.elementFromPoint(...point)));
      }
      """;

  final Browser.NewContextOptions device =
      new Browser.NewContextOptions()
          .setViewportSize(1280, 800)
          .setReducedMotion(ReducedMotion.REDUCE);
  Page page;

  private final List<String> errors = new ArrayList<>();
  private Browsers browsers;
  private BrowserContext context;
  private boolean requestsMayFail;

  @BeforeEach
  void share(Browsers shared) {
    browsers = shared;
  }

  Browser browser(Browsers installed) {
    return installed.chromium();
  }

  @AfterEach
  void theConsoleIsClean() {
    if (context != null) {
      context.close();
    }
    errors.removeIf(error -> requestsMayFail && error.startsWith("Failed to load resource"));
    Assertions.assertThat(errors).isEmpty();
  }

  /** The browser itself logs each request that is refused or unanswered. */
  void expectFailedRequests() {
    requestsMayFail = true;
  }

  /** Call it before {@link #open}. From then on, {@link #pick} taps. */
  void usePhone() {
    device.setViewportSize(360, 640).setIsMobile(true).setHasTouch(true);
  }

  /** Doubles the browser's text size, as a reader would in its settings. */
  void useLargeText() {
    JsonObject sizes = new JsonObject();
    sizes.addProperty("standard", 32);
    JsonObject settings = new JsonObject();
    settings.add("fontSizes", sizes);
    context.newCDPSession(page).send("Page.setFontSizes", settings);
  }

  /** Opens another tab, which becomes {@link #page}. */
  Page open(String hash) {
    if (context == null) {
      context = browser(browsers).newContext(device);
      context.setDefaultTimeout(Browsers.PATIENCE_MS);
      context.onWebError(error -> errors.add(error.error()));
      context.onConsoleMessage(
          message -> {
            if (message.type().equals("error")) {
              errors.add(message.text());
            }
          });
    }
    page = context.newPage();
    page.navigate(client.address() + hash);
    page.locator(".stone, #count:not(:empty)").first().waitFor();
    return page;
  }

  Locator square(String square) {
    return page.locator("[data-square='" + square + "']");
  }

  Locator button(String name) {
    return page.getByRole(
        AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name).setExact(true));
  }

  /** Waits until the page offers the stone, then picks it and its destination. */
  void slide(String slide) {
    pick(square(slide.substring(0, 3)).and(page.locator(".movable")));
    pick(square(slide.charAt(0) + slide.substring(3)));
  }

  void play(String turn) {
    slide(turn.substring(0, 5));
    slide(turn.substring(6));
  }

  void assertPrompt(String text) {
    assertThat(page.locator(".prompt")).containsText(text);
  }

  void assertStone(String square, String side) {
    assertThat(page.locator(".stone." + side + "[data-on='" + square + "']")).isVisible();
  }

  void assertScore(String streak, String best) {
    assertThat(page.locator("#streak")).hasText(streak);
    assertThat(page.locator("#best")).hasText(best);
  }

  /** The arrows of one layer that show a slide. */
  Locator arrow(String layer, String slide) {
    return page.locator("[data-layer=" + layer + "][data-slide='" + slide + "']");
  }

  void openTab(String name) {
    page.locator("#pages").getByText(name).click();
  }

  /** Gives the page's Open button a game.txt with this text. */
  void openFile(String text) {
    page.locator("[type=file]")
        .setInputFiles(new FilePayload("game.txt", "text/plain", text.getBytes(UTF_8)));
  }

  /** Presses a button faster than the server can answer. */
  void pressQuickly(Locator button, int times) {
    button.evaluate("(button, times) => { while (times--) button.click(); }", times);
  }

  /** Stops the page's timers until {@code page.clock().resume()}, as if all came at once. */
  void stopTime() {
    page.clock().install(new Clock.InstallOptions().setTime(0));
    page.clock().pauseAt(Duration.ofHours(1).toMillis());
  }

  /** Until {@code page.unrouteAll()}, the page gets no answer from the server. */
  void cutOffServer() {
    expectFailedRequests();
    page.route("**/api/**", route -> route.abort());
  }

  /** Taps on a phone, and clicks elsewhere. It scrolls if it must. */
  void pick(Locator square) {
    if (Boolean.TRUE.equals(device.hasTouch)) {
      square.tap();
    } else {
      square.click();
    }
  }

  /** As the page is now scrolled, all of the boards and of each part is in sight and uncovered. */
  void assertOnScreenWithBoards(Locator... parts) {
    for (Locator part : Lists.asList(page.locator(".boards"), parts)) {
      part.waitFor();
      Assertions.assertThat(part.evaluate(IN_SIGHT)).as("%s is in sight", part).isEqualTo(true);
    }
  }
}
