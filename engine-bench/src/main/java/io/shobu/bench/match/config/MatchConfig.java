package io.shobu.bench.match.config;

import static io.shobu.BadInputException.checkInput;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Sets;
import io.shobu.bench.match.game.EngineConfig;
import io.shobu.bench.match.game.GameSettings;
import io.shobu.bench.stats.Sprt;
import io.shobu.text.Text;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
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
  public record Matchup(int first, int second) {
    public boolean hasAny(IntPredicate engines) {
      return engines.test(first) || engines.test(second);
    }
  }

  /** An engine, and the rating that it is given. */
  public record Anchor(String name, double rating) {}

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
    if (anchor != null) {
      checkInput(
          names.contains(anchor.name()),
          "the anchor %s is none of the engines %s",
          Text.quote(anchor.name()),
          names);
    }
    for (String name : Sets.union(run.mixed(), run.replayed())) {
      checkInput(names.contains(name), "%s is none of the engines %s", Text.quote(name), names);
    }
  }

  public List<EngineConfig> engines() {
    return settings.engines();
  }

  public String name(int engine) {
    return engines().get(engine).name();
  }

  public List<String> names() {
    return engines().stream().map(EngineConfig::name).toList();
  }

  /** A withdrawn engine keeps its games, and plays no more. */
  public boolean isWithdrawn(int engine) {
    return settings.absent().contains(engine);
  }

  /** The same match, among these engines. */
  public MatchConfig with(List<EngineConfig> engines, Set<Integer> withdrawn) {
    return new MatchConfig(
        settings.with(engines, withdrawn), gauntlet, pairs, openings, seed, sprt, anchor, run);
  }

  /** The engines as this process must start them. */
  public List<EngineConfig> enginesFromHere() {
    Path home = run.home();
    return home == null || home.equals(Path.of("").toAbsolutePath())
        ? engines()
        : engines().stream().map(engine -> engine.from(home)).toList();
  }

  public ImmutableList<Matchup> matchups() {
    return matchups(engines().size(), gauntlet);
  }

  static ImmutableList<Matchup> matchups(int engines, boolean gauntlet) {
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
    return anchor != null && anchor.name().equals(name(engine));
  }
}
