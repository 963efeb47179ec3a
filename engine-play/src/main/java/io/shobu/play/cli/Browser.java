package io.shobu.play.cli;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.net.URI;
import java.util.List;

/** Opens the user's browser through the system's own opener, which works on a headless JRE too. */
final class Browser {
  private Browser() {}

  /** Returns false if the system has no opener. It does not wait, since an opener may not exit. */
  static boolean open(URI address) {
    try {
      new ProcessBuilder(command(System.getProperty("os.name"), address.toString()))
          .redirectOutput(Redirect.DISCARD)
          .redirectError(Redirect.DISCARD)
          .start()
          .getOutputStream()
          .close();
      return true;
    } catch (IOException noOpener) {
      return false;
    }
  }

  private static List<String> command(String osName, String address) {
    if (osName.startsWith("Windows")) {
      return List.of("rundll32", "url.dll,FileProtocolHandler", address);
    }
    return List.of(osName.startsWith("Mac") ? "open" : "xdg-open", address);
  }
}
