package io.shobu.bench.match.config;

import static io.shobu.BadInputException.checkInput;

import com.google.common.collect.ImmutableList;
import io.shobu.bench.match.game.EngineConfig;
import io.shobu.bench.match.game.GameSettings;
import io.shobu.bench.stats.Sprt;
import io.shobu.text.Text;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a match is, as against where and how fast it is played.
 *
 * @param gauntlet whether the first engine meets each of the others, instead of all meeting all
 * @param pairs the most pairs that two engines play against each other
 * @param seed decides the order of the openings
 * @param sprt a test of the first engine's lead over the second, which ends the match
 * @param anchor the engine whose rating is fixed; it changes no game
 */
public record MatchConfig(
    GameSettings settings,
    boolean gauntlet,
    int pairs,
    OpeningSuite openings,
    long seed,
    @Nullable Sprt sprt,
    @Nullable Anchor anchor,
    RunConfig run) {
  private static final int MAX_ENGINES = 64;
  private static final int MAX_PAIRS = 5_000_000;

  /** Two engines that meet, by their indexes. */
  public record Matchup(int first, int second) {}

  /** An engine, by its index, and the rating that it is given. */
  public record Anchor(int engine, double rating) {}

  /** Refuses a match that makes no sense. */
  public MatchConfig {
    int engines = settings.engines().size();
    checkInput(engines >= 2, "a match needs two engines, not %s", engines);
    checkInput(engines <= MAX_ENGINES, "a tournament can have at most %s engines", MAX_ENGINES);
    checkInput(sprt == null || engines == 2, "the SPRT compares two engines, not %s", engines);
    checkInput(pairs >= 1, "pairs must be at least 1, not %s", pairs);
    checkInput(
        pairs <= MAX_PAIRS / matchups(engines, gauntlet).size(),
        "a match can have at most %s pairs in all",
        MAX_PAIRS);
    Set<String> names = new LinkedHashSet<>();
    for (EngineConfig engine : settings.engines()) {
      checkInput(
          names.add(engine.name()),
          "two engines are called %s: give each its own name",
          engine.name());
    }
    for (String name : run.mixed()) {
      checkInput(names.contains(name), "%s is none of the engines %s", Text.quote(name), names);
    }
  }

  public List<EngineConfig> engines() {
    return settings.engines();
  }

  public String name(int engine) {
    return engines().get(engine).name();
  }

  public ImmutableList<Matchup> matchups() {
    return matchups(engines().size(), gauntlet);
  }

  private static ImmutableList<Matchup> matchups(int engines, boolean gauntlet) {
    ImmutableList.Builder<Matchup> matchups = ImmutableList.builder();
    for (int first = 0; first < (gauntlet ? 1 : engines); first++) {
      for (int second = first + 1; second < engines; second++) {
        matchups.add(new Matchup(first, second));
      }
    }
    return matchups.build();
  }

  /** "match", "gauntlet" or "round robin". */
  public String format() {
    if (engines().size() == 2) {
      return "match";
    }
    return gauntlet ? "gauntlet" : "round robin";
  }

  /** Whether the results have ratings from one joint fit, beside each engine's own Elo. */
  public boolean isRated() {
    return engines().size() > 2 || anchor != null;
  }

  /**
   * Whether new openings are made once the built-in ones are used up. Games on a clock seldom
   * repeat, so only a test needs them there.
   */
  public boolean makesFreshOpenings() {
    return openings.isBuiltIn()
        && (sprt != null || engines().stream().anyMatch(engine -> !engine.limit().isTimed()));
  }

  public boolean isAnchor(int engine) {
    return anchor != null && anchor.engine() == engine;
  }
}
