package io.shobu.bench.match.store;

import static com.google.common.collect.ImmutableMap.toImmutableMap;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.primitives.Longs;
import io.shobu.bench.match.EloEstimate;
import io.shobu.bench.match.TournamentResult.Verdict;
import io.shobu.bench.match.config.MatchConfig;
import io.shobu.bench.match.game.Termination;
import io.shobu.bench.match.results.Scoreboard;
import io.shobu.bench.match.results.Standing;
import io.shobu.bench.match.results.WinDrawLoss;
import io.shobu.bench.stats.Pentanomial;
import io.shobu.bench.stats.Sprt;
import io.shobu.rules.Side;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The content of {@code summary.json}. Scripts read it, so keys may be added but not changed. */
@JsonInclude(JsonInclude.Include.NON_NULL)
record Summary(
    int version,
    boolean finished,
    int games,
    int plannedGames,
    @JsonInclude(JsonInclude.Include.NON_DEFAULT) int repeatedPairs,
    @Nullable SprtResult sprt,
    List<Engine> engines,
    List<Duel> duels,
    Games black,
    Map<String, Integer> endings,
    StoredConfig plan) {
  private static final int VERSION = 1;

  record SprtResult(
      @JsonUnwrapped Sprt config,
      Verdict verdict,
      @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean outOfOpenings,
      long pairs,
      double llr,
      double lowerBound,
      double upperBound) {}

  record Engine(
      String name,
      @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean withdrawn,
      @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String setAside,
      @JsonUnwrapped Games all,
      @JsonUnwrapped Pairs paired,
      Games asBlack,
      Games asWhite,
      int forfeits,
      Map<String, Integer> lossesBy,
      long turns,
      double meanTurnMs,
      double longestTurnMs,
      @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable ObjectNode rating) {}

  record Duel(
      String engine, String opponent, @JsonUnwrapped Games all, @JsonUnwrapped Pairs paired) {}

  record Games(int games, int wins, int draws, int losses, double score) {
    Games(WinDrawLoss games) {
      this(games.games(), games.wins(), games.draws(), games.losses(), rounded(games.score()));
    }
  }

  record Pairs(
      long pairs, List<Long> pentanomial, ObjectNode elo, ObjectNode normalizedElo, double los) {
    Pairs(Pentanomial pairs) {
      this(
          pairs.pairs(),
          Longs.asList(pairs.counts()),
          json(pairs.elo()),
          json(pairs.normalizedElo()),
          rounded(pairs.los()));
    }
  }

  /** The figures so far. */
  static Summary of(Scoreboard board) {
    MatchConfig config = board.config();
    Sprt sprt = config.sprt();
    return new Summary(
        VERSION,
        board.isFinished(),
        board.games(),
        board.plannedGames(),
        board.repeatedPairs(),
        sprt == null ? null : sprt(sprt, board),
        board.standings().stream().map(standing -> engine(standing, board)).toList(),
        config.matchups().stream().map(matchup -> duel(matchup, board)).toList(),
        new Games(board.gamesOf(Side.BLACK)),
        counts(config, any -> true, board::gamesEndedBy),
        StoredConfig.of(config));
  }

  private static SprtResult sprt(Sprt sprt, Scoreboard board) {
    return new SprtResult(
        sprt,
        board.verdict(),
        board.isOutOfOpenings(),
        board.tested().pairs().pairs(),
        rounded(board.tested().llr()),
        rounded(sprt.lowerBound()),
        rounded(sprt.upperBound()));
  }

  private static Engine engine(Standing standing, Scoreboard board) {
    MatchConfig config = board.config();
    return new Engine(
        config.name(standing.engine()),
        config.isWithdrawn(standing.engine()),
        board.setAside().get(standing.engine()),
        new Games(standing.games()),
        new Pairs(standing.pairs()),
        new Games(standing.gamesAs(Side.BLACK)),
        new Games(standing.gamesAs(Side.WHITE)),
        standing.forfeits(),
        counts(config, termination -> !termination.isDraw(), standing::lossesBy),
        standing.turns(),
        rounded(standing.meanTurnMillis()),
        rounded(standing.longestTurnMillis()),
        config.isRated() ? json(board.rating(standing.engine())) : null);
  }

  private static Duel duel(MatchConfig.Matchup matchup, Scoreboard board) {
    Standing first = board.standing(matchup.first());
    return new Duel(
        board.config().name(matchup.first()),
        board.config().name(matchup.second()),
        new Games(first.gamesAgainst(matchup.second())),
        new Pairs(first.pairsAgainst(matchup.second())));
  }

  private static Map<String, Integer> counts(
      MatchConfig config, Predicate<Termination> wanted, Function<Termination, Integer> count) {
    return Arrays.stream(Termination.values())
        .filter(wanted)
        .filter(each -> !each.isByScores() || config.settings().adjudication().isOn())
        .collect(toImmutableMap(Termination::key, count));
  }

  /** JSON has no infinity, so an open end is null. */
  private static ObjectNode json(EloEstimate elo) {
    return JsonNodeFactory.instance
        .objectNode()
        .put("value", rounded(elo.value()))
        .put("lower", Double.isFinite(elo.lower()) ? Double.valueOf(rounded(elo.lower())) : null)
        .put("upper", Double.isFinite(elo.upper()) ? Double.valueOf(rounded(elo.upper())) : null);
  }

  private static double rounded(double value) {
    return Math.round(value * 1e4) / 1e4;
  }
}
