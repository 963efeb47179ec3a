package io.shobu.bench.match;

import static com.google.common.base.Preconditions.checkState;
import static io.shobu.BadInputException.checkInput;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import io.shobu.BadInputException;
import io.shobu.bench.match.game.EngineConfig;
import io.shobu.bot.Bot;
import io.shobu.client.Protocol;
import io.shobu.json.NotABean;
import io.shobu.text.Text;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One entry in a tournament: an engine's process, or a bot in this JVM. Each setter changes this
 * player and returns it. It is for one thread at a time, and opening a tournament copies it.
 */
@NotABean
public final class Player {
  private static final int MAX_NAME = 100;

  // These defaults are part of a stored match's identity, so they cannot change.
  private static final long TIMEOUT_PAST_A_LIMIT = 2_000;
  private static final long TIMEOUT_AT_OWN_PACE = 10_000;
  private static final long TIMEOUT_UNTIMED = 60_000;

  private static final ImmutableMap<String, BiFunction<Player, Setting, Player>> SETTERS =
      ImmutableMap.<String, BiFunction<Player, Setting, Player>>builder()
          .put("protocol", (player, text) -> player.protocol(text.protocol()))
          .putAll(
              Maps.transformValues(
                  Setting.LIMITS, limit -> (player, text) -> player.addLimit(limit.apply(text))))
          .put("margin", (player, text) -> player.margin(text.millis()))
          .put("timeout", (player, text) -> player.timeout(text.millis()))
          .put("dir", (player, text) -> player.directory(Path.of(text.value())))
          .put("restart", (player, text) -> player.restart(text.isOn()))
          .put("ponder", (player, text) -> player.ponder(text.isOn()))
          .buildOrThrow();

  private final String name;
  private final ImmutableList<String> command;
  private final @Nullable Supplier<? extends Bot> bots;
  private final Map<String, String> options = new LinkedHashMap<>();
  private Protocol protocol = Protocol.UGI;
  private @Nullable String directory;
  private boolean ponder;
  private boolean restart;
  private @Nullable TimeControl timeControl;
  private @Nullable Long marginMillis;
  private @Nullable Long timeoutMillis;

  private Player(String name, List<String> command, @Nullable Supplier<? extends Bot> bots) {
    checkInput(
        !name.isEmpty() && name.length() <= MAX_NAME, "a name has 1 to %s characters", MAX_NAME);
    checkInput(
        CharMatcher.javaIsoControl().matchesNoneOf(name),
        "the name %s holds a control character",
        Text.quote(name));
    this.name = name;
    this.command = ImmutableList.copyOf(command);
    this.bots = bots;
  }

  /**
   * {@return an engine that runs as a child process}
   *
   * @param command the program and its arguments, which no shell reads
   */
  public static Player process(String name, List<String> command) {
    checkInput(!command.isEmpty() && !command.get(0).isEmpty(), "the command names no program");
    return new Player(name, command, null);
  }

  /**
   * {@return a bot in this JVM} As under {@link io.shobu.bot.Bots#serve}, its thread is interrupted
   * once {@link io.shobu.search.Limits#timeBudget} has passed. With a concurrency above 1, several
   * threads call it at once.
   */
  public static Player bot(String name, Bot bot) {
    requireNonNull(bot);
    return bots(name, () -> bot);
  }

  /**
   * {@return a bot that is made wherever a process would be started} That is once for each game
   * that is played at a time, and again after a forfeit. Only one thread calls each bot.
   */
  public static Player bots(String name, Supplier<? extends Bot> bots) {
    return new Player(name, List.of(), requireNonNull(bots));
  }

  /** {@return this, with its process's protocol} It is UGI unless set. */
  public Player protocol(Protocol protocol) {
    checkIsProcess("a protocol");
    this.protocol = requireNonNull(protocol);
    return this;
  }

  /** {@return this, with a UGI option} Options are sent in the order in which they are given. */
  public Player option(String name, String value) {
    checkIsProcess("options");
    options.put(requireNonNull(name), requireNonNull(value));
    return this;
  }

  /**
   * {@return this, with its process's working folder} A relative program is looked for there first.
   */
  public Player directory(Path directory) {
    checkIsProcess("a working folder");
    this.directory = directory.toString();
    return this;
  }

  /** {@return this, thinking on the opponent's time or not} Only a UGI process can. */
  public Player ponder(boolean ponder) {
    checkIsProcess("pondering");
    this.ponder = ponder;
    return this;
  }

  /** {@return this, started afresh for each game or not} */
  public Player restart(boolean restart) {
    this.restart = restart;
    return this;
  }

  /**
   * {@return this, with a time control of its own} USP and the line dialect cannot send a limit, so
   * such an engine is held to a time only if it is given here.
   */
  public Player timeControl(TimeControl timeControl) {
    this.timeControl = requireNonNull(timeControl);
    return this;
  }

  /** {@return this, with its own {@linkplain TournamentBuilder#margin margin}} */
  public Player margin(Duration margin) {
    marginMillis = TimeControl.checkedMillis("margin", margin, 0);
    return this;
  }

  /** {@return this, with its own {@linkplain TournamentBuilder#timeout timeout}} */
  public Player timeout(Duration timeout) {
    timeoutMillis = TimeControl.checkedMillis("timeout", timeout, 1);
    return this;
  }

  /**
   * {@return this, with one setting given as text} The keys and values are those of {@code
   * shobu-bench match --engine}, such as {@code tc} and {@code 10+0.1}, but for {@code name},
   * {@code cmd} and the options.
   *
   * @throws IllegalArgumentException if the key is unknown, or the value does not suit it
   */
  public Player set(String key, String value) {
    BiFunction<Player, Setting, Player> setter = SETTERS.get(key);
    if (setter == null) {
      throw new BadInputException(
          "%s is not a key; there are cmd, name, %s and option.NAME"
              .formatted(Text.quote(key), String.join(", ", SETTERS.keySet())));
    }
    return setter.apply(this, new Setting(key, value));
  }

  /** {@return its name in the results} */
  public String name() {
    return name;
  }

  @Override
  public String toString() {
    return name;
  }

  /** Fills in from the tournament's settings what this player leaves open. */
  EngineConfig resolve(
      @Nullable TimeControl common, long commonMargin, @Nullable Long commonTimeout) {
    checkInput(
        protocol == Protocol.UGI || options.isEmpty(),
        "%s: only UGI has options; give them as the program's arguments",
        name);
    checkInput(protocol == Protocol.UGI || !ponder, "%s: only UGI can ponder", name);
    TimeControl limit = limit(common);
    long timeout =
        requireNonNullElse(
            timeoutMillis, requireNonNullElse(commonTimeout, usualTimeout(limit, common)));
    long margin = requireNonNullElse(marginMillis, commonMargin);
    return new EngineConfig(
        name, command, bots, protocol, options, directory, limit, margin, timeout, restart, ponder);
  }

  private Player addLimit(TimeControl limit) {
    return timeControl(timeControl == null ? limit : timeControl.and(limit));
  }

  private TimeControl limit(@Nullable TimeControl common) {
    if (protocol != Protocol.UGI) {
      checkInput(
          timeControl == null || !timeControl.isRepeatable(),
          "%s: only UGI can send nodes or depth",
          name);
      return requireNonNullElse(timeControl, TimeControl.NONE);
    }
    TimeControl chosen = timeControl == null ? common : timeControl;
    if (chosen == null || chosen.equals(TimeControl.NONE)) {
      throw new BadInputException(
          name + " has no limit: give a clock (tc), movetime, nodes or depth");
    }
    return chosen;
  }

  private static long usualTimeout(TimeControl limit, @Nullable TimeControl common) {
    if (limit.isTimed()) {
      return TIMEOUT_PAST_A_LIMIT;
    }
    return common != null && common.isTimed() && limit.equals(TimeControl.NONE)
        ? Math.min(TimeControl.MAX_MILLIS, TIMEOUT_AT_OWN_PACE + common.firstMillis())
        : TIMEOUT_UNTIMED;
  }

  private void checkIsProcess(String what) {
    checkState(bots == null, "%s is a bot, and only a process has %s", name, what);
  }
}
