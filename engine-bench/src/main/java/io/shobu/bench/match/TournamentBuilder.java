package io.shobu.bench.match;

import static io.shobu.BadInputException.checkInput;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.shobu.bench.match.config.MatchConfig;
import io.shobu.bench.match.config.OpeningSuite;
import io.shobu.bench.match.config.RunConfig;
import io.shobu.bench.match.game.Adjudication;
import io.shobu.bench.match.game.EngineConfig;
import io.shobu.bench.match.game.GameSettings;
import io.shobu.bench.stats.Sprt;
import io.shobu.rules.DrawRules;
import io.shobu.text.Text;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The settings of a {@link Tournament}, with the defaults of {@code shobu-bench match}. Each setter
 * changes this builder and returns it. A bad setting gets an {@link IllegalArgumentException}, at
 * the latest from {@link #open}. It is for one thread at a time.
 */
public final class TournamentBuilder {
  private static final int USUAL_PAIRS = 100;
  private static final int USUAL_SPRT_PAIRS = 100_000;

  private final List<Player> players = new ArrayList<>();
  private final Set<String> mixed = new HashSet<>();
  private @Nullable TimeControl timeControl;
  private long marginMillis = 100;
  private @Nullable Long timeoutMillis;
  private long startMillis = 30_000;
  private @Nullable Integer pairs;
  private boolean gauntlet;
  private @Nullable Path openings;
  private long seed = 1;
  private DrawRules drawRules = DrawRules.standard();
  private Adjudication adjudication = Adjudication.NONE;
  private @Nullable Sprt sprt;
  private @Nullable String anchor;
  private double anchorRating;
  private int concurrency = 1;
  private @Nullable String master;

  /** The unit of an SPRT's bounds. */
  public enum SprtModel {
    /** Normalized Elo, with which a test's length does not depend on the draw rate. */
    NORMALIZED,
    /** The usual Elo. */
    LOGISTIC
  }

  TournamentBuilder() {}

  /** {@return this, with one more player} There must be 2 to 64, with different names. */
  public TournamentBuilder add(Player player) {
    players.add(requireNonNull(player));
    return this;
  }

  /** {@return this, with the time control of each bot and UGI engine that has none of its own} */
  public TournamentBuilder timeControl(TimeControl timeControl) {
    this.timeControl = requireNonNull(timeControl);
    return this;
  }

  /** {@return this, with how far a player may overrun its time} It is 100 ms unless set. */
  public TournamentBuilder margin(Duration margin) {
    marginMillis = TimeControl.checkedMillis("margin", margin, 0);
    return this;
  }

  /**
   * {@return this, with how long a player may be silent, past its time, before it counts as hung}
   * Unless set it is 2 s, or 60 s with a limit of nodes or depth.
   */
  public TournamentBuilder timeout(Duration timeout) {
    timeoutMillis = TimeControl.checkedMillis("timeout", timeout, 1);
    return this;
  }

  /** {@return this, with how long a process may take to get ready} It is 30 s unless set. */
  public TournamentBuilder startTimeout(Duration timeout) {
    startMillis = TimeControl.checkedMillis("start-timeout", timeout, 1);
    return this;
  }

  /**
   * {@return this, with the pairs between each two players} A pair is one opening, played once with
   * each colour. Unless set there are 100, or at most 100,000 with an SPRT.
   */
  public TournamentBuilder pairs(int pairs) {
    this.pairs = pairs;
    return this;
  }

  /**
   * {@return this, with the first player meeting each of the others, instead of all meeting all}
   */
  public TournamentBuilder gauntlet() {
    gauntlet = true;
    return this;
  }

  /** {@return this, with a file of openings in place of the built-in ones} */
  public TournamentBuilder openings(Path file) {
    openings = requireNonNull(file);
    return this;
  }

  /** {@return this, with the seed that orders the openings} It is 1 unless set. */
  public TournamentBuilder seed(long seed) {
    this.seed = seed;
    return this;
  }

  /** {@return this, with other draw rules than the standard ones} */
  public TournamentBuilder drawRules(DrawRules drawRules) {
    this.drawRules = requireNonNull(drawRules);
    return this;
  }

  /**
   * {@return this, with a game won once both engines have put the same side at least this many
   * centi-units ahead for so many turns each} Only UGI processes give scores.
   */
  public TournamentBuilder adjudicateWins(int turns, int score) {
    adjudication = new Adjudication(new Adjudication.Resign(turns, score), adjudication.draw());
    return this;
  }

  /**
   * {@return this, with a game drawn once each side has played {@code after} turns, and both
   * engines have scored within this many centi-units of zero for so many turns each}
   */
  public TournamentBuilder adjudicateDraws(int after, int turns, int score) {
    adjudication =
        new Adjudication(adjudication.resign(), new Adjudication.Draw(after, turns, score));
    return this;
  }

  /**
   * {@return this, ending once the first of two players is shown to lead by nearer {@code elo0} or
   * nearer {@code elo1}} The bounds are in normalized Elo, and each error has a chance of 5%.
   */
  public TournamentBuilder sprt(double elo0, double elo1) {
    sprt = Sprt.of(elo0, elo1);
    return this;
  }

  /**
   * {@return this, with an SPRT that is given in full}
   *
   * @param alpha the chance of wrongly accepting {@code elo1}
   * @param beta the chance of wrongly accepting {@code elo0}
   */
  public TournamentBuilder sprt(
      double elo0, double elo1, double alpha, double beta, SprtModel model) {
    sprt = new Sprt(elo0, elo1, alpha, beta, requireNonNull(model));
    return this;
  }

  /** {@return this, with one player's rating fixed} Otherwise the ratings average 0. */
  public TournamentBuilder anchor(String name, double rating) {
    checkInput(Double.isFinite(rating), "the anchor's rating must be a number, not %s", rating);
    anchor = requireNonNull(name);
    anchorRating = rating;
    return this;
  }

  /**
   * {@return this, counting a player's new games with its old ones though it has changed} Otherwise
   * a player is refused if its {@code id name}, or a file that its command names, is not the one
   * that played the saved games.
   */
  public TournamentBuilder mix(String name) {
    mixed.add(requireNonNull(name));
    return this;
  }

  /** {@return this, with so many games at a time} In a timed match each needs a core. */
  public TournamentBuilder concurrency(int concurrency) {
    this.concurrency = concurrency;
    return this;
  }

  /**
   * {@return this, playing on the Spark cluster of this master URL} That needs the module
   * engine-cluster, and bots cannot take part.
   */
  public TournamentBuilder cluster(String master) {
    this.master = requireNonNull(master);
    return this;
  }

  /**
   * Begins the tournament in a folder, or resumes it there. More pairs than before extend it.
   *
   * @throws IllegalArgumentException if the folder holds another tournament or is damaged, or a
   *     player's files have changed
   * @throws IOException if the folder is in use, or a file cannot be read or written
   */
  public Tournament open(Path folder) throws IOException {
    List<EngineConfig> engines =
        players.stream()
            .map(player -> player.resolve(timeControl, marginMillis, timeoutMillis))
            .toList();
    checkInput(
        master == null || engines.stream().noneMatch(EngineConfig::isBot),
        "a bot in this JVM cannot play on a cluster");
    MatchConfig config =
        new MatchConfig(
            new GameSettings(
                engines, drawRules.repetitions(), drawRules.maxTurns(), adjudication, startMillis),
            gauntlet,
            requireNonNullElse(pairs, sprt == null ? USUAL_PAIRS : USUAL_SPRT_PAIRS),
            openings == null ? OpeningSuite.standard() : OpeningSuite.read(openings),
            seed,
            sprt,
            findAnchor(),
            new RunConfig(Set.copyOf(mixed)));
    return new Tournament(config, folder, concurrency, master);
  }

  private MatchConfig.@Nullable Anchor findAnchor() {
    if (anchor == null) {
      return null;
    }
    List<String> names = players.stream().map(Player::name).toList();
    checkInput(
        names.contains(anchor),
        "the anchor %s is none of the engines %s",
        Text.quote(anchor),
        names);
    return new MatchConfig.Anchor(names.indexOf(anchor), anchorRating);
  }
}
