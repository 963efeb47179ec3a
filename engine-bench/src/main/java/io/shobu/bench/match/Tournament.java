package io.shobu.bench.match;

import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import io.shobu.bench.match.config.MatchConfig;
import io.shobu.bench.match.runner.Scheduler;
import io.shobu.bench.match.runner.SetupWarnings;
import io.shobu.bench.work.Runner;
import io.shobu.bench.work.ThreadRunner;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * A match between two players, or a tournament among more. It has the same folder and report as
 * {@code shobu-bench match}, and holds that folder until it is closed.
 *
 * <pre>{@code
 * try (Tournament match = Tournament.builder()
 *     .add(Player.process("shobu", List.of("bin/shobu")))
 *     .add(Player.bot("first", (game, limits) -> game.position().legalTurns().get(0)))
 *     .timeControl(TimeControl.clock("1+0.01"))
 *     .open(Path.of("runs/first"))) {
 *   System.out.println(match.play());
 * }
 * }</pre>
 *
 * <p>One thread plays it and closes it. Any thread, a listener's too, may call the other methods.
 */
public final class Tournament implements Closeable {
  private final Runner runner;
  private final Scheduler scheduler;
  private final List<String> setupWarnings;
  private final Set<String> warned = ConcurrentHashMap.newKeySet();
  private final AtomicBoolean used = new AtomicBoolean();
  private volatile Listener listener = game -> {};

  /**
   * Hears of a tournament as it goes, from the threads that play it. What it throws ends the run.
   */
  @FunctionalInterface
  public interface Listener {
    /**
     * A game has been saved and counted. Games come one at a time, in the order of their ending.
     */
    void gameFinished(FinishedGame game);

    /** A doubt about the settings or an engine, as a sentence. Each comes once, at any time. */
    default void warning(String warning) {}
  }

  Tournament(MatchConfig config, Path folder, @Nullable String master) throws IOException {
    int concurrency = config.run().concurrency();
    setupWarnings = new ArrayList<>(SetupWarnings.of(config));
    if (master == null) {
      runner = new ThreadRunner(concurrency, this::warn);
      SetupWarnings.ofCores(config, concurrency).ifPresent(setupWarnings::add);
    } else {
      runner = Runner.onCluster(master, this::warn);
      if (concurrency != 1) {
        setupWarnings.add("concurrency has no effect on a cluster, which uses all its cores");
      }
    }
    scheduler = Scheduler.open(config, folder);
  }

  /** {@return settings with no players yet} */
  public static TournamentBuilder builder() {
    return new TournamentBuilder();
  }

  /** Does the same as {@link #play(Listener)}, with nobody listening. */
  public TournamentResult play() throws IOException, InterruptedException {
    return play(game -> {});
  }

  /**
   * Plays the games that are left, until all are done or {@link #stop} is called. However it ends,
   * no engine is left running, and the results are written. Among three or more players, one that
   * cannot start is {@linkplain TournamentResult#setAside set aside} with a warning.
   *
   * @throws IOException if one of only two players cannot start, or the folder cannot be written
   * @throws IllegalArgumentException if an engine has another {@code id name} than in the saved
   *     games
   * @throws IllegalStateException if it has been played or closed; open the folder again to go on
   */
  public TournamentResult play(Listener listener) throws IOException, InterruptedException {
    checkState(
        used.compareAndSet(false, true), "a tournament is played once; open it again to go on");
    this.listener = requireNonNull(listener);
    if (!scheduler.isFinished()) {
      setupWarnings.forEach(this::warn);
    }
    scheduler.play(
        runner,
        game -> listener.gameFinished(new FinishedGame(game, scheduler.folder())),
        this::warn);
    return result();
  }

  /** Makes {@link #play} return soon. The games in hand are dropped, and are played on resuming. */
  public void stop() {
    runner.abort();
  }

  /** {@return the results so far, with those of earlier runs} */
  public TournamentResult result() {
    return scheduler.read(board -> new TournamentResult(board, scheduler.folder().reportFile()));
  }

  /** {@return the running score and a guess at the time left, on one line for people} */
  public String progress() {
    return scheduler.progress();
  }

  /** Stops any play, and frees the folder for another run. */
  @Override
  public void close() throws IOException {
    used.set(true);
    stop();
    scheduler.close();
  }

  private void warn(String warning) {
    if (warned.add(warning)) {
      listener.warning(warning);
    }
  }
}
