package io.shobu.bench.match.config;

import java.nio.file.Path;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What one run is told, beyond which match it plays.
 *
 * @param home the absolute folder from which the engines' relative paths are taken
 * @param openingsFile as an absolute path, unless the openings are built in or come from the folder
 * @param title for the report and the games, or nothing
 * @param showsDetails whether what is published holds commands, and all that forfeits quote
 * @param mixed the engines whose old and new games may count together, though they have changed
 * @param replayed the engines whose saved games are put apart and played again
 */
public record RunConfig(
    @Nullable Path home,
    @Nullable Path openingsFile,
    int concurrency,
    String title,
    boolean showsDetails,
    Set<String> mixed,
    Set<String> replayed) {
  public static final RunConfig USUAL = new RunConfig(null, null, 1, "", false, Set.of(), Set.of());
}
