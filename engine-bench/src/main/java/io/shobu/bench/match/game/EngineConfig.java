package io.shobu.bench.match.game;

import java.io.Serializable;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One engine: how to start it and what it is allowed.
 *
 * @param command the program and its arguments, run without a shell
 * @param options UGI options, sent in this order
 * @param marginMillis how far it may overrun a timed time control without losing
 * @param timeoutMillis how long it may be silent, past any time it has, before it counts as hung
 */
public record EngineConfig(
    String name,
    List<String> command,
    Protocol protocol,
    Map<String, String> options,
    TimeControl timeControl,
    long marginMillis,
    long timeoutMillis)
    implements Serializable {

  /** Copies the collections. */
  public EngineConfig {
    command = List.copyOf(command);
    options = Collections.unmodifiableMap(new LinkedHashMap<>(options));
  }
}
