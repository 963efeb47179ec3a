package io.shobu.bench.match.config;

import java.util.Set;

/**
 * What one run is told, beyond which match it plays.
 *
 * @param mixed the engines whose old and new games may count together, though they have changed
 */
public record RunConfig(Set<String> mixed) {
  public static final RunConfig USUAL = new RunConfig(Set.of());
}
