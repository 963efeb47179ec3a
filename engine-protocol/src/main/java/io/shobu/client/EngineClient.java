package io.shobu.client;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;

import com.google.common.collect.ImmutableList;
import io.shobu.BadInputException;
import io.shobu.rules.Game;
import io.shobu.search.Limits;
import io.shobu.search.SearchEngine;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/**
 * Another engine, running as a child process.
 *
 * <pre>{@code
 * try (EngineClient other = EngineClient.start(List.of("bin/shobu"))) {
 *   other.search(game, Limits.depth(6)).bestTurn().ifPresent(System.out::println);
 * }
 * }</pre>
 *
 * <p>Nothing that the engine does can block a caller past a timeout or fill the heap: it gets an
 * {@link EngineException} instead. That, or an interrupt during a request, kills the engine with
 * the processes that it started, and closes the client. Where there is a {@code setsid}, as on
 * Linux, the engine also dies with this JVM, however that ends.
 *
 * <p>Any thread may use a client, but it serves one request at a time. A request made during
 * another, or after closing, gets an {@link IllegalStateException}.
 */
public final class EngineClient implements SearchEngine {
  private final EngineProcess process;
  private final Protocol protocol;
  private final ProtocolDriver driver;
  private final Duration timeout;
  private final AtomicBoolean busy = new AtomicBoolean();
  private volatile boolean inGame;
  private volatile boolean closed;

  @FunctionalInterface
  private interface Request<T> {
    T run() throws EngineException, InterruptedException;
  }

  EngineClient(EngineProcess process, Protocol protocol, ProtocolDriver driver, Duration timeout) {
    this.process = process;
    this.protocol = protocol;
    this.driver = driver;
    this.timeout = timeout;
  }

  /** {@return a UGI engine, started with the defaults of {@link #builder}} */
  public static EngineClient start(List<String> command)
      throws EngineException, InterruptedException {
    return builder(command).start();
  }

  /**
   * {@return the settings for starting an engine}
   *
   * @param command the program and its arguments, which no shell reads
   */
  public static EngineLauncher builder(List<String> command) {
    return new EngineLauncher(command);
  }

  /** {@return what a UGI engine calls itself} */
  public Optional<String> name() {
    return driver.name();
  }

  /** {@return the options that a UGI engine has declared, in its order} */
  public ImmutableList<EngineOption> options() {
    return driver.options();
  }

  /** {@return the option of this name, in any letter case} */
  public Optional<EngineOption> option(String name) {
    return driver.option(name);
  }

  /** Sets one option. See {@link #setOptions}. */
  public void setOption(String name, String value) throws EngineException, InterruptedException {
    List<String> unused = setOptions(Map.of(name, value));
  }

  /**
   * Sets options in the map's order, declared or not, and waits until the engine is ready. A button
   * gets no value, and is pressed unless its value is "false".
   *
   * @return what the engine said meanwhile with {@code info string}
   * @throws IllegalArgumentException if the protocol is not UGI, or a value is outside what its
   *     option declares; nothing is then sent. Also if the engine answers with {@code info string
   *     error:}; it keeps running, and may have taken the other options
   */
  public ImmutableList<String> setOptions(Map<String, String> values)
      throws EngineException, InterruptedException {
    claim();
    return serve(() -> driver.setOptions(values));
  }

  /** Announces a new game, as the first search does by itself. The line dialect cannot. */
  @Override
  public void newGame() throws EngineException, InterruptedException {
    claim();
    serve(
        () -> {
          driver.newGame();
          return this;
        });
    inGame = true;
  }

  /**
   * Asks for a turn, and waits for it. Only UGI can send limits; for other engines, a time in them
   * only puts off the timeout. Where no turn is legal, the engine is not asked.
   *
   * @throws IllegalArgumentException if only a stop could end the search, or the engine cannot be
   *     held to the limits: a rival, more lines than it declares, or a choice of turns for any but
   *     UGI
   */
  @Override
  public EngineAnalysis search(Game game, Limits limits)
      throws EngineException, InterruptedException {
    return search(game, limits, limits);
  }

  /** Does the same as {@link #search(Game, Limits)}, and tells the engine the opponent's clock. */
  public EngineAnalysis search(Game game, Limits limits, Limits opponent)
      throws EngineException, InterruptedException {
    SearchRequest request = new SearchRequest(game, limits, opponent, timeout, update -> {});
    checkArgument(
        !limits.isPonder() && (!limits.isInfinite() || protocol != Protocol.UGI),
        "this search would never end: give it a limit, or begin it with start");
    return serve(go(request)::await);
  }

  /**
   * Begins a search that can be stopped, and that may {@linkplain Limits#withPonder ponder} or be
   * {@linkplain Limits#infinite infinite}. Neither has a timeout until it is told to end.
   *
   * @param updates is called on a thread of the search's own, whenever the engine says more. If it
   *     throws, the engine is killed and {@link EngineSearch#await} throws the same
   * @throws IllegalArgumentException if the engine cannot be held to the limits, as for {@link
   *     #search(Game, Limits)}, or they ask any but UGI to ponder
   */
  public EngineSearch start(Game game, Limits limits, Consumer<EngineAnalysis> updates)
      throws EngineException, InterruptedException {
    return start(game, limits, limits, updates);
  }

  /**
   * Does the same as {@link #start(Game, Limits, Consumer)}, and tells the engine the opponent's
   * clock.
   */
  public EngineSearch start(
      Game game, Limits limits, Limits opponent, Consumer<EngineAnalysis> updates)
      throws EngineException, InterruptedException {
    checkArgument(!limits.isPonder() || protocol == Protocol.UGI, "only UGI can ponder");
    ProtocolDriver.Pending pending =
        go(new SearchRequest(game, limits, opponent, timeout, killingOnFailure(updates)));
    FutureTask<EngineAnalysis> result = new FutureTask<>(() -> serve(pending::await));
    Thread reporter = EngineProcess.daemon("search", result);
    reporter.start();
    return new EngineSearch(pending, result, reporter);
  }

  /**
   * Asks the engine to quit and ends its input. It is killed if it is still running two seconds
   * later. A request in progress may fail as a crash.
   */
  @Override
  public void close() {
    boolean unused = quit();
  }

  /** Closes the client, and tells whether the engine was gone before the kill. */
  boolean quit() {
    if (!closed) {
      closed = true;
      if (protocol != Protocol.LINE) {
        process.send("quit");
      }
      process.endInput();
    }
    boolean left = !process.isAlive();
    kill();
    process.drainStderr();
    return left;
  }

  /** Kills the engine at once, and closes the client. A request in progress fails as a crash. */
  public void kill() {
    closed = true;
    process.kill();
  }

  /** Leaves the client claimed. */
  private ProtocolDriver.Pending go(SearchRequest request)
      throws EngineException, InterruptedException {
    checkArgument(
        protocol == Protocol.UGI || request.limits().turns().isEmpty(),
        "only UGI can be told which turns to choose from");
    if (!inGame) {
      newGame();
    }
    claim();
    if (request.position().outcome().isPresent()) {
      return () -> new EngineAnalysis(request.position(), List.of(), InfoLines.NONE, Duration.ZERO);
    }
    try {
      return driver.go(request);
    } catch (BadInputException refused) {
      busy.set(false);
      throw refused;
    }
  }

  private Consumer<EngineAnalysis> killingOnFailure(Consumer<EngineAnalysis> updates) {
    return update -> {
      try {
        updates.accept(update);
      } catch (RuntimeException | Error e) {
        // Nobody would read the rest of this search, and the next would take it for its own.
        kill();
        throw e;
      }
    };
  }

  private void claim() {
    checkState(!closed, "the client is closed");
    checkState(busy.compareAndSet(false, true), "the engine is busy: await its search first");
  }

  /** Runs a request on the claimed client, and frees it. */
  private <T> T serve(Request<T> request) throws EngineException, InterruptedException {
    try {
      return request.run();
    } catch (EngineException e) {
      switch (e.reason()) {
        // After a wrong answer it is still listening, and can clear up.
        case ILLEGAL_TURN, PROTOCOL_ERROR -> close();
        default -> kill();
      }
      throw e;
    } catch (InterruptedException e) {
      kill();
      throw e;
    } finally {
      busy.set(false);
    }
  }
}
