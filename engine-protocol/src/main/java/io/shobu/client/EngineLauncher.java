package io.shobu.client;

import static io.shobu.BadInputException.checkInput;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Comparators;
import com.google.common.collect.ImmutableList;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** How to start an engine. It may start any number of them, and is for one thread at a time. */
public final class EngineLauncher {
  private static final Logger LOG = LoggerFactory.getLogger(EngineClient.class);
  private static final Duration LONGEST = Duration.ofDays(365);

  private final ImmutableList<String> command;
  private Protocol protocol = Protocol.UGI;
  private @Nullable Path directory;
  private Duration startTimeout = Duration.ofSeconds(30);
  private Duration timeout = Duration.ofSeconds(60);
  private Transcript transcript = (pipe, line) -> LOG.debug("{} {}", pipe.mark(), line);

  EngineLauncher(List<String> command) {
    checkInput(!command.isEmpty() && !command.get(0).isEmpty(), "the command names no program");
    this.command = ImmutableList.copyOf(command);
  }

  /** {@return this, with the engine's protocol} It is UGI unless set. */
  public EngineLauncher protocol(Protocol protocol) {
    this.protocol = requireNonNull(protocol);
    return this;
  }

  /**
   * {@return this, with the engine's working folder} A program with a relative path is looked for
   * there first. Unless set, the engine works in this program's folder.
   */
  public EngineLauncher directory(Path directory) {
    this.directory = requireNonNull(directory);
    return this;
  }

  /**
   * {@return this, with how long the engine may take to start or to get ready} It is 30 s unless
   * set.
   */
  public EngineLauncher startTimeout(Duration timeout) {
    startTimeout = checkTimeout(timeout);
    return this;
  }

  /**
   * {@return this, with how long an answer may take past a search's time, or after a stop} A search
   * that is limited by depth or nodes alone gets this much in all. It is 60 s unless set.
   */
  public EngineLauncher timeout(Duration timeout) {
    this.timeout = checkTimeout(timeout);
    return this;
  }

  /**
   * {@return this, with who hears the engine's input, output and stderr} Unless set, they are
   * logged at the level DEBUG.
   */
  public EngineLauncher transcript(Transcript transcript) {
    this.transcript = requireNonNull(transcript);
    return this;
  }

  /**
   * Starts the engine and greets it. The line dialect has no greeting, so such an engine's failure
   * shows only at its first search.
   *
   * @throws EngineException if it cannot start or does not answer; no process is left
   */
  public EngineClient start() throws EngineException, InterruptedException {
    return start(transcript);
  }

  EngineClient start(Transcript transcript) throws EngineException, InterruptedException {
    EngineProcess process = EngineProcess.start(command, directory, transcript);
    ProtocolDriver driver =
        switch (protocol) {
          case UGI -> new UgiDriver(process, startTimeout);
          case USP -> new UspDriver(process, startTimeout);
          case LINE -> new LineDriver(process);
        };
    try {
      driver.handshake();
    } catch (EngineException | InterruptedException e) {
      process.kill();
      throw e;
    }
    return new EngineClient(process, protocol, driver, timeout);
  }

  Protocol protocol() {
    return protocol;
  }

  private static Duration checkTimeout(Duration timeout) {
    checkInput(
        timeout.compareTo(Duration.ZERO) > 0, "a timeout must be above zero, not %s", timeout);
    return Comparators.min(timeout, LONGEST);
  }
}
