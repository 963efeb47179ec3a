package io.shobu.bench.match.results;

import com.google.common.collect.EnumMultiset;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import io.shobu.bench.match.EloEstimate;
import io.shobu.bench.match.TournamentResult.Verdict;
import io.shobu.bench.match.config.MatchConfig;
import io.shobu.bench.match.config.Schedule;
import io.shobu.bench.match.game.Pairing;
import io.shobu.bench.match.game.PlayedGame;
import io.shobu.bench.match.game.Termination;
import io.shobu.bench.stats.Pentanomial;
import io.shobu.bench.stats.Ratings;
import io.shobu.bench.stats.SprtTally;
import io.shobu.rules.Side;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The figures of a match, which do not depend on the order in which its games come in.
 *
 * <p>The SPRT takes pairs in the order of the schedule, and waits for a late one. In order of
 * arrival, short games would be counted first, and they are not a fair sample.
 */
public final class Scoreboard {
  private static final byte UNPLAYED = -1;

  /** After this many repeated pairs in a row, and no opening left, a test has no more to learn. */
  private static final int MAX_REPEATS_IN_A_ROW = 4;

  private final MatchConfig config;
  private final Schedule schedule;
  private final byte[] blackHalfPoints;
  private final List<Standing> standings;
  private final Multiset<Termination> terminations = EnumMultiset.create(Termination.class);
  private final SprtTally tested;
  private final Map<Integer, String> setAside = new TreeMap<>();
  private final Repeats repeats = new Repeats();

  /** For each two engines, how many pairs they have finished before the first that is missing. */
  private final Multiset<MatchConfig.Matchup> inOrder = HashMultiset.create();

  /** Null until it is asked for, and whenever a pair has come in since. */
  private @Nullable Ratings ratings;

  private int cancelled;
  private int rounds;
  private int repeatsInARow;
  private boolean outOfOpenings;

  public Scoreboard(MatchConfig config, Schedule schedule) {
    this.config = config;
    this.schedule = schedule;
    tested = new SprtTally(config.sprt());
    int engines = config.engines().size();
    standings = IntStream.range(0, engines).mapToObj(i -> new Standing(i, engines)).toList();
    blackHalfPoints = new byte[schedule.games()];
    Arrays.fill(blackHalfPoints, UNPLAYED);
    cancelled =
        2 * config.pairs() * (int) config.matchups().stream().filter(this::isCancelled).count();
  }

  public boolean has(int index) {
    return blackHalfPoints[index] != UNPLAYED;
  }

  /** Whether a game is still to be played in this run. */
  public boolean isOpen(int index) {
    return !has(index)
        && !schedule
            .matchup(index)
            .hasAny(engine -> config.isWithdrawn(engine) || setAside.containsKey(engine));
  }

  /** The indexes of the games that it has, in order. */
  public IntStream played() {
    return IntStream.range(0, schedule.games()).filter(this::has);
  }

  /** Leaves an engine's games for a later run, and tells whether that is news. */
  public boolean setAside(int engine, String why) {
    return setAside.putIfAbsent(engine, why) == null;
  }

  /** The engines that could not start, each with the reason. */
  public Map<Integer, String> setAside() {
    return Collections.unmodifiableMap(setAside);
  }

  /** "withdrawn", "set aside", or nothing. */
  public String status(int engine) {
    if (config.isWithdrawn(engine)) {
      return "withdrawn";
    }
    return setAside.containsKey(engine) ? "set aside" : "";
  }

  /** Counts a game that it does not have yet. */
  public void add(PlayedGame game) {
    Pairing pairing = game.pairing();
    blackHalfPoints[pairing.index()] = (byte) game.halfPoints(Side.BLACK);
    terminations.add(game.termination());
    for (Side side : Side.values()) {
      standings.get(pairing.engine(side)).addGame(game, side);
    }
    repeats.add(game);
    cancelled -= isCancelled(schedule.matchup(pairing.index())) ? 1 : 0;
    int pair = pairing.index() & ~1;
    if (hasPair(pair) && !schedule.openings().isReused(schedule.round(pair))) {
      count(pair);
    }
    MatchConfig.Matchup matchup = schedule.matchup(pair);
    while (inOrder.count(matchup) < config.pairs()
        && hasPair(schedule.index(matchup, inOrder.count(matchup)))) {
      takeInOrder(schedule.index(matchup, inOrder.count(matchup)));
    }
  }

  public MatchConfig config() {
    return config;
  }

  public int games() {
    return terminations.size();
  }

  public int plannedGames() {
    return schedule.games() - cancelled;
  }

  public int gamesEndedBy(Termination termination) {
    return terminations.count(termination);
  }

  public WinDrawLoss gamesOf(Side side) {
    return standings.stream()
        .map(each -> each.gamesAs(side))
        .reduce(WinDrawLoss.EMPTY, WinDrawLoss::plus);
  }

  public Standing standing(int engine) {
    return standings.get(engine);
  }

  /** In the order of entry. */
  public List<Standing> standings() {
    return standings;
  }

  /** From one fit of all pairs. Those in the fit average 0, unless an engine is the anchor. */
  public EloEstimate rating(int engine) {
    MatchConfig.Anchor anchor = config.anchor();
    if (anchor == null) {
      return ratings().overAverage(engine);
    }
    EloEstimate lead = ratings().over(engine, config.names().indexOf(anchor.name()));
    double zero = anchor.rating();
    return new EloEstimate(zero + lead.value(), zero + lead.lower(), zero + lead.upper());
  }

  private Ratings ratings() {
    if (ratings == null) {
      ratings =
          new Ratings(
              standings.size(),
              config.matchups().stream()
                  .map(
                      each ->
                          new Ratings.Result(
                              each.first(),
                              each.second(),
                              standing(each.first()).pairsAgainst(each.second())))
                  .toList());
    }
    return ratings;
  }

  /** The best first: by rating in a tournament, where engines may have met unlike opponents. */
  public List<Standing> ranking() {
    // Rounded, so that the fit's last digits do not part equals.
    Comparator<Standing> byRating =
        Comparator.comparingLong(
            each -> standings.size() == 2 ? 0 : -Math.round(rating(each.engine()).value() * 10));
    return standings.stream()
        .sorted(
            Comparator.comparing((Standing each) -> each.games().games() == 0)
                .thenComparing(byRating)
                .thenComparingDouble(each -> -each.games().score()))
        .toList();
  }

  /** How many pairs are left out of every test and interval, because they repeat a game. */
  public int repeatedPairs() {
    return repeats.count();
  }

  /** Whether an SPRT has ended undecided, because its engines now only repeat their games. */
  public boolean isOutOfOpenings() {
    return outOfOpenings;
  }

  /** The rounds that have evidence; in an SPRT, up to its end. */
  int rounds() {
    return rounds;
  }

  /** The first engine's half points from a pair, if that is finished, in order and no repeat. */
  OptionalInt evidence(MatchConfig.Matchup matchup, int round) {
    int pair = schedule.index(matchup, round);
    return round < inOrder.count(matchup) && !repeats.isRepeated(pair)
        ? OptionalInt.of(halfPoints(pair))
        : OptionalInt.empty();
  }

  /** The first engine's pairs that the SPRT has seen. It sees none after its verdict. */
  public SprtTally tested() {
    return tested;
  }

  public Verdict verdict() {
    return tested.verdict();
  }

  public boolean isFinished() {
    return tested.isDecided() || outOfOpenings || games() == plannedGames();
  }

  /** A pair on an opening that was used before must wait here, to be compared with earlier ones. */
  private void takeInOrder(int pair) {
    inOrder.add(schedule.matchup(pair));
    int round = schedule.round(pair);
    boolean isNew = repeats.isNew(pair);
    if (isNew && schedule.openings().isReused(round)) {
      count(pair);
    }
    if (tested.isDecided() || outOfOpenings) {
      return;
    }
    if (isNew) {
      rounds = Math.max(rounds, round + 1);
    }
    if (config.sprt() != null) {
      test(pair, isNew);
    }
  }

  private void test(int pair, boolean isNew) {
    if (isNew) {
      tested.add(tested.pairs().pairs(), halfPoints(pair));
    }
    repeatsInARow = isNew ? 0 : repeatsInARow + 1;
    outOfOpenings =
        repeatsInARow >= MAX_REPEATS_IN_A_ROW
            && !config.makesFreshOpenings()
            && !schedule.openings().hasNewAfter(schedule.round(pair));
  }

  private void count(int pair) {
    ratings = null;
    MatchConfig.Matchup matchup = schedule.matchup(pair);
    standing(matchup.first()).addPair(matchup.second(), halfPoints(pair));
    standing(matchup.second())
        .addPair(matchup.first(), Pentanomial.MAX_HALF_POINTS - halfPoints(pair));
  }

  Schedule schedule() {
    return schedule;
  }

  int blackHalfPoints(int index) {
    return blackHalfPoints[index];
  }

  private boolean isCancelled(MatchConfig.Matchup matchup) {
    return matchup.hasAny(config::isWithdrawn);
  }

  /** A pair is named by the index of its first game. */
  private boolean hasPair(int pair) {
    return has(pair) && has(pair + 1);
  }

  /** What the first engine took from a pair. */
  private int halfPoints(int pair) {
    return blackHalfPoints[pair] + 2 - blackHalfPoints[pair + 1];
  }
}
