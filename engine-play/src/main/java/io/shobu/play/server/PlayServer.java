package io.shobu.play.server;

import com.google.common.io.Closer;
import com.google.common.net.InetAddresses;
import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.config.RoutesConfig;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.StandardProtocolFamily;
import java.net.URI;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.ServerConnector;

/** The running server: the page and its routes, on loopback. */
public final class PlayServer implements AutoCloseable {
  private static final String LOOPBACK = "127.0.0.1";

  private final Javalin javalin;
  private final URI address;
  private final Closer resources;

  private PlayServer(Javalin javalin, URI address, Closer resources) {
    this.javalin = javalin;
    this.address = address;
    this.resources = resources;
  }

  /** The data folder unless another is chosen. */
  public static Path usualDataFolder() {
    String home = System.getenv().getOrDefault("HOME", "");
    return DataFolder.usual(
        System.getProperty("os.name"),
        System.getenv(),
        Path.of(home.startsWith("/") ? home : System.getProperty("user.home")));
  }

  /**
   * Starts to serve.
   *
   * @param port 0 takes any free one
   * @param report told of each damaged file that is set aside
   * @throws IOException if the port or the folder is in use, or the folder cannot be read
   */
  public static PlayServer start(int port, Path data, Consumer<String> report) throws IOException {
    return start(port, data, report, EnginePlayer::new);
  }

  static PlayServer start(int port, Path data, Consumer<String> report, Supplier<Player> players)
      throws IOException {
    Closer resources = Closer.create();
    try {
      DataFolder folder = DataFolder.claim(data);
      resources.register(folder::close);
      ServerSocketChannel socket = resources.register(bind(port));
      URI address = URI.create("http://" + LOOPBACK + ":" + socket.socket().getLocalPort() + "/");
      folder.announce(address);

      List<String> notices = new ArrayList<>();
      Consumer<String> notice = report.andThen(notices::add);
      TableState run = folder.streakFile().load(notice).orElseGet(TableState::firstStreak);
      TableState game = folder.practiceFile().load(notice).orElseGet(TableState::firstPractice);
      Table streak = new Table(folder.streakFile(), run, players.get());
      Table practice = new Table(folder.practiceFile(), game, players.get());
      Analyst analyst = new Analyst();

      Javalin javalin =
          serve(socket, routes -> new Routes(routes, notices).addAll(streak, practice, analyst));
      resources.register(javalin::stop);
      // These close first, which ends any search that a request is waiting for.
      resources.register(streak::close);
      resources.register(practice::close);
      resources.register(analyst::close);
      return new PlayServer(javalin, address, resources);
    } catch (IOException | RuntimeException e) {
      resources.close();
      throw e;
    }
  }

  /** Where the page is. */
  public URI address() {
    return address;
  }

  /** Waits until the server is closed. */
  public void await() throws InterruptedException {
    javalin.jettyServer().server().join();
  }

  /** Stops serving and frees the folder. Nothing is left to save. */
  @Override
  public void close() throws IOException {
    resources.close();
  }

  /** Binding first, and here, makes a busy port one clear line before any file is touched. */
  private static ServerSocketChannel bind(int port) throws IOException {
    ServerSocketChannel socket = ServerSocketChannel.open(StandardProtocolFamily.INET);
    try {
      return socket.bind(new InetSocketAddress(InetAddresses.forString(LOOPBACK), port));
    } catch (IOException e) {
      socket.close();
      throw new IOException(
          "cannot listen on port %s (%s); choose another with --port, or --port 0 for any free one"
              .formatted(port, e.getMessage()),
          e);
    }
  }

  private static Javalin serve(ServerSocketChannel socket, Consumer<RoutesConfig> addRoutes) {
    return Javalin.start(
        config -> {
          config.startup.showJavalinBanner = false;
          config.startup.showOldJavalinVersionWarning = false;
          config.startup.startupWatcherEnabled = false;
          config.http.compressionStrategy = CompressionStrategy.NONE;
          config.jetty.addConnector(
              (server, http) -> {
                ServerConnector connector =
                    new ServerConnector(server, new HttpConnectionFactory(http));
                try {
                  connector.open(socket);
                } catch (IOException e) {
                  throw new UncheckedIOException(e);
                }
                return connector;
              });
          addRoutes.accept(config.routes);
        });
  }
}
