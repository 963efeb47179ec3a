package io.shobu.play.server;

import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.abort;

import com.google.common.base.Splitter;
import com.google.common.base.Suppliers;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/** The installed browsers. A test that lacks its browser is skipped, or with CI=true it fails. */
final class Browsers implements AutoCloseable {
  /** Long enough for a heavily loaded machine. Only a failing test waits this long. */
  static final double PATIENCE_MS = 40_000;

  /** With no proxy and no name lookups, Firefox's background services have nowhere to go. */
  private static final Map<String, Object> FIREFOX_OFFLINE =
      Map.of(
          "network.proxy.type",
          0,
          "network.dns.disabled",
          true,
          "network.trr.mode",
          5,
          "network.captive-portal-service.enabled",
          false,
          "network.connectivity-service.enabled",
          false,
          "services.settings.server",
          "data:,#remote-settings-dummy/v1");

  private final Supplier<Browser> chromium = Suppliers.memoize(this::launchChromium);
  private final Supplier<Browser> firefox = Suppliers.memoize(this::launchFirefox);
  private Playwright playwright;

  /** Gives every test of a run the same instance. */
  static final class Shared implements ParameterResolver {
    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
      return parameter.getParameter().getType() == Browsers.class;
    }

    @Override
    public Browsers resolveParameter(ParameterContext parameter, ExtensionContext context) {
      return context
          .getRoot()
          .getStore(ExtensionContext.Namespace.GLOBAL)
          .getOrComputeIfAbsent(Browsers.class, key -> new Browsers(), Browsers.class);
    }
  }

  Browser chromium() {
    return chromium.get();
  }

  Browser firefox() {
    return firefox.get();
  }

  @Override
  public void close() {
    if (playwright != null) {
      playwright.close();
    }
  }

  /** Firefox speaks WebDriver BiDi itself, so it needs no driver. */
  private Browser launchFirefox() {
    Path program = find("SHOBU_FIREFOX", "firefox-esr", "firefox", "firefox.exe");
    Map<String, String> environment = new HashMap<>(System.getenv());
    // Firefox then stops rather than connect to another machine.
    environment.put("MOZ_DISABLE_NONLOCAL_CONNECTIONS", "1");
    return playwright()
        .firefox()
        .launch(
            new BrowserType.LaunchOptions()
                .setChannel("moz-firefox")
                .setExecutablePath(program)
                .setEnv(environment)
                .setFirefoxUserPrefs(FIREFOX_OFFLINE));
  }

  /** The headless shell comes first, since it builds no browser window for each test. */
  private Browser launchChromium() {
    Path program =
        find(
            "SHOBU_CHROMIUM",
            "chromium-headless-shell",
            "chromium",
            "chromium-browser",
            "google-chrome",
            "chrome.exe");
    return playwright()
        .chromium()
        .launch(
            new BrowserType.LaunchOptions()
                .setExecutablePath(program)
                .setArgs(List.of("--disable-gpu", "--disable-quic")));
  }

  private Playwright playwright() {
    if (playwright == null) {
      PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MS);
      Map<String, String> noDownload = Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1");
      playwright = Playwright.create(new Playwright.CreateOptions().setEnv(noDownload));
    }
    return playwright;
  }

  /** The setting may be a name on PATH or a whole path, which resolves to itself. */
  private static Path find(String setting, String... usualNames) {
    String chosen = System.getenv().getOrDefault(setting, "");
    List<String> names = chosen.isEmpty() ? List.of(usualNames) : List.of(chosen);
    return Splitter.on(File.pathSeparator)
        .splitToStream(System.getenv().getOrDefault("PATH", ""))
        .flatMap(folder -> names.stream().map(Path.of(folder)::resolve))
        .filter(program -> Files.isRegularFile(program) && Files.isExecutable(program))
        .findFirst()
        .orElseGet(
            () -> missing("no " + names.get(0) + ": put it on PATH, or name it in " + setting));
  }

  private static Path missing(String reason) {
    if (Boolean.parseBoolean(System.getenv("CI"))) {
      return fail(reason);
    }
    System.err.println("Skipped a browser test: " + reason);
    return abort(reason);
  }
}
