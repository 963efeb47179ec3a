package io.shobu.bench.match.results;

import com.google.common.collect.EnumMultiset;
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
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The figures of a match, which do not depend on the order in which its games come in. It keeps one
 * byte a game.
 *
 * <p>The SPRT takes pairs in the order of the schedule, and waits for a late one. In order of
 * arrival, short games would be counted first, and they are not a fair sample.
 */
public final class Scoreboard {
  private static final byte UNPLAYED = -1;

  private final MatchConfig config;
  private final Schedule schedule;
  private final byte[] blackHalfPoints;
  private final List<Standing> standings;
  private final Multiset<Termination> terminations = EnumMultiset.create(Termination.class);
  private final SprtTally tested;
  private final PairHistory history = new PairHistory();

  /** Each engine's pairs, up to the first that is missing. */
  private final Pentanomial[] inOrder;

  /** Null until it is asked for, and whenever a pair has come in since. */
  private @Nullable Ratings ratings;

  private int gamesInOrder;

  public Scoreboard(MatchConfig config, Schedule schedule) {
    this.config = config;
    this.schedule = schedule;
    tested = new SprtTally(config.sprt());
    int engines = config.engines().size();
    standings = IntStream.range(0, engines).mapToObj(i -> new Standing(i, engines)).toList();
    blackHalfPoints = new byte[schedule.games()];
    inOrder = new Pentanomial[engines];
    Arrays.fill(blackHalfPoints, UNPLAYED);
    Arrays.fill(inOrder, Pentanomial.EMPTY);
  }

  public boolean has(int index) {
    return blackHalfPoints[index] != UNPLAYED;
  }

  /** Counts a game that it does not have yet. */
  public void add(PlayedGame game) {
    Pairing pairing = game.pairing();
    blackHalfPoints[pairing.index()] = (byte) game.halfPoints(Side.BLACK);
    terminations.add(game.termination());
    for (Side side : Side.values()) {
      standings.get(pairing.engine(side)).addGame(game, side);
    }
    if (has(pairing.index() ^ 1)) {
      ratings = null;
      int halfPoints = pairHalfPoints(pairing);
      standings.get(pairing.black()).addPair(pairing.white(), halfPoints);
      standings.get(pairing.white()).addPair(pairing.black(), others(halfPoints));
    }
    while (gamesInOrder < schedule.games() && has(gamesInOrder) && has(gamesInOrder + 1)) {
      takeNextInOrder();
    }
  }

  public MatchConfig config() {
    return config;
  }

  public int games() {
    return terminations.size();
  }

  public int plannedGames() {
    return schedule.games();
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

  /** In the order of the command line. */
  public List<Standing> standings() {
    return standings;
  }

  /** From one fit of all pairs. Those in the fit average 0, unless an engine is the anchor. */
  public EloEstimate rating(int engine) {
    MatchConfig.Anchor anchor = config.anchor();
    if (anchor == null) {
      return ratings().overAverage(engine);
    }
    EloEstimate lead = ratings().over(engine, anchor.engine());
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
        .sorted(byRating.thenComparingDouble(each -> -each.games().score()))
        .toList();
  }

  public List<PairHistory.Point> history() {
    return history.points();
  }

  /** The first engine's pairs that the SPRT has seen. It sees none after its verdict. */
  public SprtTally tested() {
    return tested;
  }

  public Verdict verdict() {
    return tested.verdict();
  }

  public boolean isFinished() {
    return tested.isDecided() || games() == schedule.games();
  }

  private void takeNextInOrder() {
    Pairing pairing = schedule.pairing(gamesInOrder);
    int halfPoints = pairHalfPoints(pairing);
    inOrder[pairing.black()] = inOrder[pairing.black()].plus(halfPoints);
    inOrder[pairing.white()] = inOrder[pairing.white()].plus(others(halfPoints));
    gamesInOrder += 2;
    if (tested.isDecided()) {
      return;
    }
    if (gamesInOrder % schedule.gamesPerRound() == 0) {
      history.add(new PairHistory.Point(gamesInOrder / schedule.gamesPerRound(), List.of(inOrder)));
    }
    tested.add(gamesInOrder / 2 - 1, halfPoints);
  }

  /** What this game's Black took from the pair. */
  private int pairHalfPoints(Pairing pairing) {
    return blackHalfPoints[pairing.index()] + 2 - blackHalfPoints[pairing.index() ^ 1];
  }

  private static int others(int halfPoints) {
    return Pentanomial.MAX_HALF_POINTS - halfPoints;
  }
}
