package io.shobu.bench.match.game;

import com.google.common.base.Ascii;
import io.shobu.bot.Bot;
import io.shobu.client.Protocol;
import java.io.Serializable;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One engine of a match: how to start it and what it is allowed.
 *
 * @param marginMillis how far it may overrun a timed limit without losing
 * @param timeoutMillis how long it may be silent, past any time it has, before it counts as hung
 * @param restart whether it starts afresh for each game
 */
public record EngineConfig(
    String name,
    Launch launch,
    SearchLimit limit,
    long marginMillis,
    long timeoutMillis,
    boolean restart)
    implements Serializable {
  /** What is started. */
  public sealed interface Launch permits Program, InProcess {}

  /**
   * A child process.
   *
   * @param command the program and its arguments, run without a shell
   * @param options UGI options, sent in this order
   * @param directory its working folder, if not ours
   */
  public record Program(
      List<String> command,
      Protocol protocol,
      Map<String, String> options,
      @Nullable String directory,
      boolean ponder)
      implements Launch, Serializable {
    /** Copies the collections. */
    public Program {
      command = List.copyOf(command);
      options = Collections.unmodifiableMap(new LinkedHashMap<>(options));
    }
  }

  /** A bot in this JVM, which cannot be sent to a cluster. */
  public record InProcess(Supplier<? extends Bot> bots) implements Launch {}

  /** The child process, unless this is a bot. */
  public Optional<Program> program() {
    return launch instanceof Program program ? Optional.of(program) : Optional.empty();
  }

  /** The protocol as a command line and a match folder name it; "java" for a bot. */
  public String protocolName() {
    return program().map(program -> Ascii.toLowerCase(program.protocol().name())).orElse("java");
  }

  public boolean ponders() {
    return program().map(Program::ponder).orElse(false);
  }

  /** The same engine, started another way. */
  public EngineConfig with(Launch other) {
    return new EngineConfig(name, other, limit, marginMillis, timeoutMillis, restart);
  }
}
