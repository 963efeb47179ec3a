package io.shobu.bench.match.game;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableMap;
import io.shobu.bench.match.TimeControl;
import io.shobu.bot.Bot;
import io.shobu.client.Protocol;
import java.io.File;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A player whose settings are all decided: how to start it and what it is allowed. A new setting is
 * a component here and a setter in {@code Player}.
 *
 * @param command the program and its arguments, run without a shell; empty for a bot
 * @param bots makes a bot in this JVM, which cannot be sent to a cluster; null for a process
 * @param options UGI options, sent in this order
 * @param directory its working folder, if not ours
 * @param marginMillis how far it may overrun a timed limit without losing
 * @param timeoutMillis how long it may be silent, past any time it has, before it counts as hung
 * @param restart whether it starts afresh for each game
 */
public record EngineConfig(
    String name,
    List<String> command,
    @Nullable Supplier<? extends Bot> bots,
    Protocol protocol,
    Map<String, String> options,
    @Nullable String directory,
    TimeControl limit,
    long marginMillis,
    long timeoutMillis,
    boolean restart,
    boolean ponders)
    implements Serializable {
  /** Copies the collections. */
  public EngineConfig {
    command = List.copyOf(command);
    options = Collections.unmodifiableMap(new LinkedHashMap<>(options));
  }

  public boolean isBot() {
    return bots != null;
  }

  /** Whether it has no limit, because its protocol cannot send one. */
  public boolean keepsOwnPace() {
    return protocol != Protocol.UGI && !limit.isTimed();
  }

  /** The protocol as a command line and a match folder name it; "java" for a bot. */
  public String protocolName() {
    return isBot() ? "java" : Ascii.toLowerCase(protocol.name());
  }

  /** Where a match folder keeps its stderr. A name that is unfit for a file gets a checksum. */
  public String stderrFile() {
    String plain = name.replaceAll("[^\\w.+-]", "_");
    return "stderr/"
        + plain
        + (plain.equals(name) ? "" : "-%08x".formatted(name.hashCode()))
        + ".log";
  }

  /** The settings as a match folder has them. A new one is left out at its default. */
  public ImmutableMap<String, Object> stored() {
    ImmutableMap.Builder<String, Object> stored =
        ImmutableMap.<String, Object>builder()
            .put("name", name)
            .put("command", command)
            .put("options", options)
            .put("protocol", protocolName())
            .put("pace", limit.toString())
            .put("marginMs", marginMillis)
            .put("timeoutMs", timeoutMillis);
    if (directory != null) {
      stored.put("dir", directory);
    }
    if (restart) {
      stored.put("restart", true);
    }
    if (ponders) {
      stored.put("ponder", true);
    }
    return stored.buildOrThrow();
  }

  /** The same engine, with another command and options. */
  public EngineConfig with(List<String> command, Map<String, String> options) {
    return with(command, options, directory);
  }

  /** The same engine, with its relative paths taken from another folder than ours. */
  public EngineConfig from(Path home) {
    if (isBot()) {
      return this;
    }
    Path folder = directory == null ? home : home.resolve(directory);
    List<String> words = new ArrayList<>(command);
    File atHome = new File(home.toFile(), command.get(0));
    if (atHome.isFile() && !new File(folder.toFile(), command.get(0)).isFile()) {
      words.set(0, atHome.getPath());
    }
    return with(words, options, folder.toString());
  }

  private EngineConfig with(
      List<String> command, Map<String, String> options, @Nullable String directory) {
    return new EngineConfig(
        name,
        command,
        bots,
        protocol,
        options,
        directory,
        limit,
        marginMillis,
        timeoutMillis,
        restart,
        ponders);
  }
}
