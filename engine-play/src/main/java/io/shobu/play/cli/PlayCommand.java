package io.shobu.play.cli;

import static io.shobu.BadInputException.checkInput;

import io.shobu.console.Subcommand;
import io.shobu.play.server.DataFolder;
import io.shobu.play.server.PlayServer;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

/** {@code shobu play}: serves the page until it is stopped. */
@Command(name = "play", description = "Play the streak, practise or learn, in a browser.")
public final class PlayCommand extends Subcommand {
  private static final int MAX_PORT = 65_535;

  @Option(
      names = "--port",
      paramLabel = "N",
      defaultValue = "7464",
      description = "The port on 127.0.0.1, or 0 for any free one. Default: ${DEFAULT-VALUE}.")
  private int port;

  @Option(
      names = "--data",
      paramLabel = "DIR",
      description = "Where the streak and the games are kept. Default: your usual data folder.")
  private @Nullable Path data;

  @Option(names = "--no-browser", description = "Only print the address.")
  private boolean noBrowser;

  @Override
  public Integer call() throws IOException {
    checkInput(port >= 0 && port <= MAX_PORT, "--port must be from 0 to 65535, not %s", port);
    Path folder = (data == null ? DataFolder.usual() : data).toAbsolutePath();
    try (PlayServer server = PlayServer.start(port, folder, this::tell)) {
      out().println(server.address());
      out().flush();
      if (!noBrowser && !Browser.open(server.address())) {
        tell("Open that address in a browser.");
      }
      tell("Every turn is saved in " + folder + ". Press Ctrl+C to stop.");
      server.await();
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
    }
    return ExitCode.OK;
  }

  private void tell(String message) {
    err().println(message);
    err().flush();
  }
}
