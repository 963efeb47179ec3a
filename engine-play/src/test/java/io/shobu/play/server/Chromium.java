package io.shobu.play.server;

import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.abort;

import com.google.common.base.Splitter;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/** Gives tests one shared browser. Without one they are skipped, or with CI=true they fail. */
final class Chromium implements BeforeEachCallback, ParameterResolver {
  /** Long enough for a heavily loaded machine. Only a failing test waits this long. */
  static final double PATIENCE_MS = 60_000;

  private static final String SETTING = "SHOBU_CHROMIUM";
  private static final List<String> NAMES =
      List.of("chromium", "chromium-browser", "google-chrome", "chrome.exe");

  private record Running(Playwright playwright, Browser browser) implements AutoCloseable {
    static Running launch(Path program) {
      PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MS);
      Map<String, String> noDownload = Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1");
      Playwright playwright = Playwright.create(new Playwright.CreateOptions().setEnv(noDownload));
      BrowserType.LaunchOptions options =
          new BrowserType.LaunchOptions()
              .setExecutablePath(program)
              .setArgs(List.of("--disable-gpu", "--disable-quic"));
      return new Running(playwright, playwright.chromium().launch(options));
    }

    @Override
    public void close() {
      playwright.close();
    }
  }

  @Override
  public void beforeEach(ExtensionContext context) {
    if (find().isEmpty()) {
      String reason = "no Chromium: put it on PATH, or name it in " + SETTING;
      if (Boolean.parseBoolean(System.getenv("CI"))) {
        fail(reason);
      }
      System.err.println("Skipped " + context.getDisplayName() + ": " + reason);
      abort(reason);
    }
  }

  @Override
  public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
    return parameter.getParameter().getType() == Browser.class;
  }

  @Override
  public Browser resolveParameter(ParameterContext parameter, ExtensionContext context) {
    return context
        .getRoot()
        .getStore(ExtensionContext.Namespace.GLOBAL)
        .getOrComputeIfAbsent(Running.class, key -> Running.launch(find().get()), Running.class)
        .browser();
  }

  /** The setting may be a name on PATH or a whole path, which resolves to itself. */
  private static Optional<Path> find() {
    String setting = System.getenv().getOrDefault(SETTING, "");
    List<String> names = setting.isEmpty() ? NAMES : List.of(setting);
    return Splitter.on(File.pathSeparator)
        .splitToStream(System.getenv().getOrDefault("PATH", ""))
        .flatMap(folder -> names.stream().map(Path.of(folder)::resolve))
        .filter(program -> Files.isRegularFile(program) && Files.isExecutable(program))
        .findFirst();
  }
}
