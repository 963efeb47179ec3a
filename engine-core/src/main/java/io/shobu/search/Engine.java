package io.shobu.search;

import static com.google.common.base.Preconditions.checkState;
import static io.shobu.BadInputException.checkInput;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Ticker;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import io.shobu.internal.search.limits.SearchBudget;
import io.shobu.internal.search.tt.TranspositionTable;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import org.jspecify.annotations.Nullable;

/**
 * Searches for the best turn.
 *
 * <pre>{@code
 * try (Engine engine = Engine.builder().threads(2).build()) {
 *   Analysis analysis = engine.search(position, Limits.time(Duration.ofSeconds(1)));
 *   analysis.bestTurn().ifPresent(System.out::println);
 * }
 * }</pre>
 *
 * <p>An engine is thread-safe and runs one search at a time: starting another, or changing a
 * setting, during a search or after {@link #close} throws {@link IllegalStateException}. Engines
 * share nothing, and their threads never keep the JVM alive.
 *
 * <p>An engine remembers its searches until {@link #newGame}. With one thread and a limit of depth
 * or nodes, the same calls give the same results on every machine.
 */
public final class Engine implements SearchEngine {
  /** The size of the table unless another is chosen, in MiB. Later releases keep this value. */
  public static final int DEFAULT_HASH_MEGABYTES = 16;

  /** The largest table, in MiB, however large the heap. Later releases allow at least this. */
  public static final int MAX_HASH_MEGABYTES = TranspositionTable.MAX_MEGABYTES;

  /** The most threads that one engine can search with. Later releases allow at least this. */
  public static final int MAX_THREADS = 256;

  private final ExecutorService pool =
      Executors.newCachedThreadPool(
          new ThreadFactoryBuilder().setDaemon(true).setNameFormat("shobu-search-%d").build());
  private final Ticker ticker;
  private final Lateness lateness = new Lateness();
  private DrawRules drawRules;
  private volatile Network network;

  /** Null once the engine is closed, so that a reference to it keeps no table alive. */
  private @Nullable EngineMemory memory;

  private @Nullable Search running;
  private @Nullable WarmUp backgroundWarmUp;

  private Engine(Builder builder) {
    ticker = builder.ticker;
    drawRules = builder.drawRules;
    memory =
        EngineMemory.create(
            builder.hashMegabytes,
            builder.threads,
            builder.network == null ? Network.bundled() : builder.network,
            builder.evaluation);
    network = memory.network();
  }

  /** {@return a builder of an engine with one thread, 16 MiB and the standard draw rules} */
  public static Builder builder() {
    return new Builder();
  }

  /**
   * Searches a position that has no past, and waits. An interrupt ends the search early, and
   * nothing else may end one whose limits are {@linkplain Limits#infinite infinite}.
   */
  public Analysis search(Position position, Limits limits) {
    return search(Game.from(position), limits);
  }

  /** Searches a game's last position, and waits. An interrupt ends the search early. */
  @Override
  public Analysis search(Game game, Limits limits) {
    return search(game, limits, analysis -> {});
  }

  /** Like {@link #search(Game, Limits)}, telling a listener of its progress. */
  public Analysis search(Game game, Limits limits, SearchListener listener) {
    return start(game, limits, listener).await();
  }

  /**
   * Begins to search a game's last position, and returns at once. A game that the draw rules have
   * ended is searched as if play went on.
   *
   * @throws io.shobu.rules.IllegalTurnException if the limits name a turn that is illegal
   */
  public Search start(Game game, Limits limits, SearchListener listener) {
    return start(game, limits, listener, pool);
  }

  /**
   * Like {@link #start(Game, Limits, SearchListener)}, with the search's first thread taken from an
   * executor. The clock runs, and the engine is busy, from now until that has run its one task.
   *
   * @throws RejectedExecutionException if the executor refuses; the engine is then free again
   */
  public Search start(Game game, Limits limits, SearchListener listener, Executor executor) {
    requireNonNull(executor);
    SearchJob job;
    Search search;
    synchronized (this) {
      job = newJob(game, limits, requireNonNull(listener));
      search = new Search(job.budget());
      running = search;
    }
    try {
      executor.execute(() -> search.run(job::run, () -> release(job)));
    } catch (RuntimeException | Error e) {
      release(job);
      throw e;
    }
    return search;
  }

  /** Forgets all earlier searches, and keeps the settings. */
  @Override
  public synchronized void newGame() {
    idleMemory().smp().clear();
  }

  /**
   * Exercises the search for a few seconds, and at most eight, since the JVM runs new code several
   * times slower. Call it once before a game with a short clock; it serves every engine in the JVM.
   * It changes no result, may overlap a search, and ends early on an interrupt.
   */
  public void warmUp() {
    new WarmUp(network, ticker, lateness).run();
  }

  /**
   * Begins {@link #warmUp} in the background, unless this engine has begun it before. The engine's
   * next search ends it.
   *
   * @return a future that completes once a short clock is safe, long before the search has its full
   *     speed: in a few tenths of a second on an idle machine
   */
  public synchronized CompletableFuture<Void> startWarmUp() {
    if (backgroundWarmUp == null) {
      var unused = idleMemory();
      backgroundWarmUp = new WarmUp(network, ticker, lateness);
      pool.execute(backgroundWarmUp);
    }
    return backgroundWarmUp.ready().copy();
  }

  /**
   * {@return about how long a search would think, or empty if time is no limit} On a clock it is
   * less than {@link Limits#timeBudget} while this engine's answers have been coming late.
   */
  public Optional<Duration> timeBudget(Limits limits) {
    return limits.timeBudget(lateness.estimate());
  }

  /**
   * Replaces the table with an empty one of this many MiB.
   *
   * @throws IllegalArgumentException if the heap cannot hold it; the old table then stays
   */
  public synchronized void setHashMegabytes(int megabytes) {
    memory = idleMemory().withHash(checkHash(megabytes));
  }

  /**
   * Sets how many threads search.
   *
   * @throws IllegalArgumentException if it is out of range or the heap cannot hold their caches
   */
  public synchronized void setThreads(int threads) {
    memory = idleMemory().withThreads(checkThreads(threads));
  }

  /** {@return the network that judges positions} */
  public Network network() {
    return network;
  }

  /** Sets the network that judges positions, and forgets earlier searches. */
  public synchronized void setNetwork(Network network) {
    memory = idleMemory().withNetwork(requireNonNull(network));
    this.network = network;
  }

  /** {@return the draw rules that searches play by} */
  public synchronized DrawRules drawRules() {
    return drawRules;
  }

  /** Sets the draw rules that searches play by. A change forgets earlier searches. */
  public synchronized void setDrawRules(DrawRules rules) {
    EngineMemory idle = idleMemory();
    if (!rules.equals(drawRules)) {
      drawRules = rules;
      idle.smp().clear();
    }
  }

  /**
   * Stops any search, which still gives its result, and lets go of the engine's memory and threads.
   */
  @Override
  public synchronized void close() {
    stopWarmUp();
    if (running == null) {
      pool.shutdown();
    } else {
      running.stop();
    }
    memory = null;
  }

  private SearchJob newJob(Game game, Limits limits, SearchListener listener) {
    EngineMemory idle = idleMemory();
    limits.turns().forEach(game.position()::play);
    stopWarmUp();
    lateness.beforeSearch(game.position(), limits);
    SearchBudget budget = limits.startBudget(ticker, lateness.estimate());
    return new SearchJob(game, drawRules, limits, listener, budget, idle, pool);
  }

  private void stopWarmUp() {
    if (backgroundWarmUp != null) {
      backgroundWarmUp.stop();
    }
  }

  private synchronized void release(SearchJob job) {
    lateness.afterSearch(job.game().position(), job.limits(), job.budget());
    running = null;
    if (memory == null) {
      pool.shutdown();
    }
  }

  private EngineMemory idleMemory() {
    checkState(memory != null, "the engine is closed");
    checkState(
        running == null, "the engine is still searching; stop that search and await it first");
    return memory;
  }

  private static int checkHash(int megabytes) {
    checkInput(
        megabytes >= 1 && megabytes <= MAX_HASH_MEGABYTES,
        "the table's size must be from 1 to %s MiB, not %s",
        MAX_HASH_MEGABYTES,
        megabytes);
    return megabytes;
  }

  private static int checkThreads(int threads) {
    checkInput(
        threads >= 1 && threads <= MAX_THREADS,
        "the count of threads must be from 1 to %s, not %s",
        MAX_THREADS,
        threads);
    return threads;
  }

  /** Collects an engine's settings. It is not thread-safe. */
  public static final class Builder {
    private int hashMegabytes = DEFAULT_HASH_MEGABYTES;
    private int threads = 1;
    private DrawRules drawRules = DrawRules.standard();
    private @Nullable Network network;
    private @Nullable Evaluation evaluation;
    private Ticker ticker = Ticker.systemTicker();

    private Builder() {}

    /** {@return this builder, with a table of this many MiB} */
    public Builder hashMegabytes(int megabytes) {
      hashMegabytes = checkHash(megabytes);
      return this;
    }

    /** {@return this builder, with this many threads} */
    public Builder threads(int threads) {
      this.threads = checkThreads(threads);
      return this;
    }

    /** {@return this builder, with a network other than the bundled one} */
    public Builder network(Network network) {
      this.network = requireNonNull(network);
      return this;
    }

    /** {@return this builder, with an evaluation of the caller's own in place of the network's} */
    public Builder evaluation(Evaluation evaluation) {
      this.evaluation = requireNonNull(evaluation);
      return this;
    }

    /** {@return this builder, with the draw rules to play by} */
    public Builder drawRules(DrawRules rules) {
      drawRules = requireNonNull(rules);
      return this;
    }

    /** Lets a test supply the time. */
    Builder ticker(Ticker ticker) {
      this.ticker = requireNonNull(ticker);
      return this;
    }

    /**
     * {@return a new engine}
     *
     * @throws IllegalArgumentException if the heap cannot hold it
     */
    public Engine build() {
      return new Engine(this);
    }
  }
}
