package io.shobu.bench.match;

import static io.shobu.BadInputException.checkInput;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Iterables;
import io.shobu.BadInputException;
import io.shobu.bench.match.config.MatchConfig;
import io.shobu.bench.match.config.OpeningSuite;
import io.shobu.bench.match.config.RunConfig;
import io.shobu.bench.match.game.Adjudication;
import io.shobu.bench.match.game.EngineConfig;
import io.shobu.bench.match.game.GameSettings;
import io.shobu.bench.match.store.StoredMatch;
import io.shobu.bench.stats.Sprt;
import io.shobu.rules.DrawRules;
import io.shobu.text.Text;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The settings of a {@link Tournament}, with the defaults of {@code shobu-bench match}. Each setter
 * changes this builder and returns it. A bad setting gets an {@link IllegalArgumentException}, at
 * the latest from {@link #open}. It is for one thread at a time.
 */
public final class TournamentBuilder {
  private static final int MAX_TITLE = 200;
  private static final long USUAL_MARGIN_MILLIS = 100;
  private static final int USUAL_PAIRS = 100;
  private static final int USUAL_SPRT_PAIRS = 100_000;

  private final List<Player> players = new ArrayList<>();
  private final List<EngineConfig> resumed = new ArrayList<>();
  private final Set<String> withdrawn = new HashSet<>();
  private final Set<String> mixed = new HashSet<>();
  private final Set<String> replayed = new HashSet<>();
  private Path home = Path.of("").toAbsolutePath();
  private @Nullable Path out;
  private String title = "";
  private boolean showsDetails;
  private @Nullable TimeControl timeControl;
  private @Nullable Long marginMillis;
  private @Nullable Long timeoutMillis;
  private long startMillis = 30_000;
  private @Nullable Integer pairs;
  private boolean gauntlet;
  private @Nullable Path openingsFile;
  private @Nullable OpeningSuite storedOpenings;
  private long seed = 1;
  private DrawRules drawRules = DrawRules.standard();
  private Adjudication adjudication = Adjudication.NONE;
  private @Nullable Sprt sprt;
  private MatchConfig.@Nullable Anchor anchor;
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

  /**
   * {@return this, with the players and settings of a contest's TOML file} The file's paths, and
   * those of any other player, are then relative to the file. Later calls override it.
   *
   * @throws IllegalArgumentException with the line, if a key is unknown or a value does not suit it
   */
  public TournamentBuilder config(Path file) throws IOException {
    ContestFile.read(file, this);
    return this;
  }

  /**
   * {@return this, with the players and settings that a folder was last run with} Later calls
   * override them. A bot in this JVM must be {@linkplain #add added} again.
   *
   * @throws IllegalArgumentException if the folder holds no tournament, or is damaged
   */
  public TournamentBuilder resume(Path folder) throws IOException {
    MatchConfig stored = StoredMatch.read(folder, startMillis);
    GameSettings settings = stored.settings();
    replacePlayers(List.of(), requireNonNull(stored.run().home()));
    resumed.addAll(stored.engines());
    settings.absent().forEach(engine -> withdrawn.add(stored.name(engine)));
    out = folder;
    startMillis = settings.startMillis();
    drawRules = DrawRules.of(settings.repetitions(), settings.maxTurns());
    adjudication = settings.adjudication();
    pairs = stored.pairs();
    gauntlet = stored.gauntlet();
    storedOpenings = stored.openings();
    openingsFile = stored.run().openingsFile();
    seed = stored.seed();
    sprt = stored.sprt();
    anchor = stored.anchor();
    concurrency = stored.run().concurrency();
    title = stored.run().title();
    showsDetails = stored.run().showsDetails();
    return this;
  }

  /**
   * {@return this, with settings given as text} The keys and values are the options of {@code
   * shobu-bench match} without their dashes, such as {@code tc} and {@code 10+0.1}. Any {@code
   * engine} replaces all earlier players, and any limit replaces the earlier time control.
   *
   * @throws IllegalArgumentException if a key is unknown, or a value does not suit it
   */
  public TournamentBuilder options(Map<String, List<String>> options) {
    TournamentOptions.apply(options, this, (key, setting) -> setting.run());
    return this;
  }

  /**
   * {@return this, with one more player} There must be 2 to 64, with different names. In a folder
   * that holds games, a new name is a late entry, and a name that is left out has withdrawn.
   */
  public TournamentBuilder add(Player player) {
    players.add(requireNonNull(player));
    withdrawn.remove(player.name());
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
    openingsFile = requireNonNull(file);
    storedOpenings = null;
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
    anchor = new MatchConfig.Anchor(requireNonNull(name), rating);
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

  /**
   * {@return this, playing all of a player's games again} Opening the folder moves its saved games
   * to {@code replaced/}, and leaves the others.
   */
  public TournamentBuilder replay(String name) {
    replayed.add(requireNonNull(name));
    return this;
  }

  /** {@return this, with no more games for a player} Those that it has played still count. */
  public TournamentBuilder withdraw(String name) {
    withdrawn.add(requireNonNull(name));
    return this;
  }

  /** {@return this, with a title for the report and the games} */
  public TournamentBuilder title(String title) {
    checkInput(
        title.length() <= MAX_TITLE && CharMatcher.javaIsoControl().matchesNoneOf(title),
        "a title is one line of up to %s characters",
        MAX_TITLE);
    this.title = title.strip();
    return this;
  }

  /**
   * {@return this, publishing the players' commands and all that a forfeit quotes, or not} Those
   * can hold local paths and tracebacks, so the report and {@code games.pgn} omit them unless told.
   */
  public TournamentBuilder details(boolean shown) {
    showsDetails = shown;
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
   * Begins the tournament in a folder, or resumes it there. More pairs or more players extend it.
   *
   * @throws IllegalArgumentException if the folder holds another tournament or is damaged, or a
   *     player's files have changed
   * @throws IOException if the folder is in use, or a file cannot be read or written
   */
  public Tournament open(Path folder) throws IOException {
    List<EngineConfig> engines = engines();
    List<String> names = engines.stream().map(EngineConfig::name).toList();
    for (String name : withdrawn) {
      checkInput(names.contains(name), "%s is none of the engines %s", Text.quote(name), names);
    }
    checkInput(
        withdrawn.isEmpty() || names.size() - withdrawn.size() >= 2,
        "a withdrawal must leave two engines");
    checkInput(
        master == null || engines.stream().noneMatch(EngineConfig::isBot),
        "a bot in this JVM cannot play on a cluster");
    MatchConfig config =
        new MatchConfig(
            new GameSettings(
                engines,
                drawRules.repetitions(),
                drawRules.maxTurns(),
                adjudication,
                startMillis,
                withdrawn.stream().map(names::indexOf).collect(toSet())),
            gauntlet,
            requireNonNullElse(pairs, sprt == null ? USUAL_PAIRS : USUAL_SPRT_PAIRS),
            openings(),
            seed,
            sprt,
            anchor,
            new RunConfig(
                home,
                openingsFile == null ? null : openingsFile.toAbsolutePath(),
                concurrency,
                title,
                showsDetails,
                Set.copyOf(mixed),
                Set.copyOf(replayed)));
    return new Tournament(config, folder, master);
  }

  /** Does the same as {@link #open(Path)}, in the folder that was resumed or set as {@code out}. */
  public Tournament open() throws IOException {
    if (out == null) {
      throw new BadInputException(
          "no folder is named for the results: give --out, or out in the file");
    }
    return open(out);
  }

  void replacePlayers(List<Player> others, Path from) {
    resumed.clear();
    withdrawn.clear();
    players.clear();
    players.addAll(others);
    home = from.toAbsolutePath().normalize();
  }

  void out(Path folder) {
    out = folder;
  }

  void setGauntlet(boolean isGauntlet) {
    gauntlet = isGauntlet;
  }

  void changeDrawRules(UnaryOperator<DrawRules> change) {
    drawRules = change.apply(drawRules);
  }

  void changeSprt(Function<Optional<Sprt>, Sprt> change) {
    sprt = change.apply(Optional.ofNullable(sprt));
  }

  /** A resumed folder's engines, each replaced by any player of its name, and then the others. */
  private List<EngineConfig> engines() {
    checkInput(
        resumed.isEmpty()
            || !players.isEmpty()
            || (timeControl == null && marginMillis == null && timeoutMillis == null),
        "a resumed match keeps its engines' limits: to change them, give the engines too");
    List<EngineConfig> engines = new ArrayList<>(resumed);
    for (Player player : players) {
      EngineConfig engine =
          player.resolve(
              timeControl, requireNonNullElse(marginMillis, USUAL_MARGIN_MILLIS), timeoutMillis);
      int index = Iterables.indexOf(resumed, each -> each.name().equals(engine.name()));
      if (index < 0) {
        engines.add(engine);
      } else {
        engines.set(index, engine);
      }
    }
    for (EngineConfig engine : resumed) {
      checkInput(
          !engine.isBot() || withdrawn.contains(engine.name()) || !engines.contains(engine),
          "%s is a bot in a Java program, so only that program can resume this match",
          engine.name());
    }
    return engines;
  }

  private OpeningSuite openings() throws IOException {
    if (storedOpenings != null) {
      return storedOpenings;
    }
    return openingsFile == null ? OpeningSuite.standard() : OpeningSuite.read(openingsFile);
  }
}
