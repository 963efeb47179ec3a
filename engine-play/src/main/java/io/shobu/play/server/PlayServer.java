package io.shobu.play.server;

import static java.net.StandardProtocolFamily.INET;

import com.google.common.io.Closer;
import com.google.common.net.InetAddresses;
import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.http.HttpResponseException;
import io.javalin.json.JavalinJackson;
import io.shobu.files.FolderLock;
import io.shobu.play.game.EngineOpponent;
import io.shobu.play.game.GameArchive;
import io.shobu.play.game.GameStateFile;
import io.shobu.play.game.GameStore;
import io.shobu.play.game.Opponent;
import io.shobu.play.game.SearchQueue;
import io.shobu.play.puzzle.PuzzleJudge;
import io.shobu.play.puzzle.PuzzleRecord;
import io.shobu.play.study.Analyser;
import io.shobu.play.study.TreeStore;
import io.shobu.protocol.json.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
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

  /** Cookies ignore ports, so a browser sends those of every other site on this machine. */
  private static final int MAX_HEADER_BYTES = 256 << 10;

  private final Javalin javalin;
  private final URI address;
  private final Closer resources;

  private PlayServer(Javalin javalin, URI address, Closer resources) {
    this.javalin = javalin;
    this.address = address;
    this.resources = resources;
  }

  /**
   * Starts to serve.
   *
   * @param port 0 takes any free one
   * @param report told of each damaged file that is set aside
   * @throws IOException if the port or the folder is in use, or the folder cannot be read
   */
  public static PlayServer start(int port, Path data, Consumer<String> report) throws IOException {
    return start(port, data, report, EngineOpponent::new);
  }

  static PlayServer start(
      int port, Path data, Consumer<String> report, Supplier<Opponent> opponents)
      throws IOException {
    Closer resources = Closer.create();
    try {
      FolderLock lock = resources.register(DataFolder.lock(data));
      ServerSocketChannel socket = resources.register(ServerSocketChannel.open(INET));
      bind(socket, port);
      URI address = URI.create("http://" + LOOPBACK + ":" + socket.socket().getLocalPort() + "/");
      lock.leaveNote(address.toString());

      List<String> notices = new ArrayList<>();
      Consumer<String> notice = report.andThen(notices::add);
      GameArchive archive = new GameArchive(data.resolve("games"));
      GameStore streak =
          new GameStore(GameStateFile.streak(data), archive, opponents.get(), notice);
      GameStore practice =
          new GameStore(GameStateFile.practice(data), archive, opponents.get(), notice);
      PuzzleRecord puzzles = new PuzzleRecord(data, notice);
      TreeStore tree = new TreeStore(data, notice);
      if (archive.create()) {
        streak.archiveIfFinished();
        practice.archiveIfFinished();
      }
      streak.recover();
      practice.recover();
      SearchQueue searches = new SearchQueue();
      Analyser analyser = new Analyser(searches);
      Javalin javalin =
          serve(
              socket,
              api -> {
                new GameRoutes(api, notices).add(streak, practice, archive);
                ArchiveRoutes.add(api, archive);
                StudyRoutes study = new StudyRoutes(api, streak);
                study.addAnalysis(practice, analyser);
                study.addSources(practice);
                study.addTree(tree);
                study.addPuzzles(new PuzzleJudge(searches), puzzles);
              });
      resources.register(javalin::stop);
      // These close first, which ends any search that a request is waiting for.
      resources.register(streak::close);
      resources.register(practice::close);
      resources.register(analyser::close);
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
  private static void bind(ServerSocketChannel socket, int port) throws IOException {
    try {
      socket.bind(new InetSocketAddress(InetAddresses.forString(LOOPBACK), port));
    } catch (IOException e) {
      throw new IOException(
          "cannot listen on port %s (%s); choose another with --port, or --port 0 for any free one"
              .formatted(port, e.getMessage()),
          e);
    }
  }

  private static Javalin serve(ServerSocketChannel socket, Consumer<Api> addRoutes) {
    return Javalin.start(
        config -> {
          config.startup.showJavalinBanner = false;
          config.startup.showOldJavalinVersionWarning = false;
          config.startup.startupWatcherEnabled = false;
          config.http.compressionStrategy = CompressionStrategy.NONE;
          config.jetty.addConnector(
              (server, http) -> {
                http.setRequestHeaderSize(MAX_HEADER_BYTES);
                ServerConnector connector =
                    new ServerConnector(server, new HttpConnectionFactory(http));
                try {
                  connector.open(socket);
                } catch (IOException e) {
                  throw new UncheckedIOException(e);
                }
                return connector;
              });
          config.jsonMapper(new JavalinJackson(Json.MAPPER, false));
          config.routes.before(RequestGuard::admit);
          config.routes.exception(HttpResponseException.class, ErrorResponses::answer);
          config.routes.exception(Exception.class, ErrorResponses::answer);
          addRoutes.accept(new Api(config.routes));
          PageFiles.add(config.routes);
        });
  }
}
