package io.shobu.bench.match;

import com.google.common.collect.EnumMultiset;
import com.google.common.collect.Multiset;
import io.shobu.bench.match.play.Ending;
import io.shobu.bench.match.play.Fixture;
import io.shobu.bench.match.play.PlayedGame;
import io.shobu.bench.stats.Pentanomial;
import io.shobu.bench.stats.Sprt;
import io.shobu.rules.Side;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The figures of a match, which do not depend on the order in which its games come in. It keeps one
 * byte a game.
 *
 * <p>The SPRT takes pairs in the order of the schedule, and waits for a late one. In order of
 * arrival, short games would be counted first, and they are not a fair sample.
 */
final class Scoreboard {
  private static final byte UNPLAYED = -1;

  private final Plan plan;
  private final Schedule schedule;
  private final byte[] blackHalfPoints;
  private final List<Standing> standings;
  private final Multiset<Ending> endings = EnumMultiset.create(Ending.class);
  private final History history = new History();

  /** Each engine's pairs, up to the first that is missing. */
  private final Pentanomial[] inOrder;

  private int gamesInOrder;
  private Pentanomial tested = Pentanomial.EMPTY;
  private Sprt.Verdict verdict = Sprt.Verdict.UNDECIDED;

  Scoreboard(Plan plan, Schedule schedule) {
    this.plan = plan;
    this.schedule = schedule;
    int engines = plan.engines().size();
    standings = IntStream.range(0, engines).mapToObj(i -> new Standing(i, engines)).toList();
    blackHalfPoints = new byte[schedule.games()];
    inOrder = new Pentanomial[engines];
    Arrays.fill(blackHalfPoints, UNPLAYED);
    Arrays.fill(inOrder, Pentanomial.EMPTY);
  }

  boolean has(int index) {
    return blackHalfPoints[index] != UNPLAYED;
  }

  /** Counts a game that it does not have yet. */
  void add(PlayedGame game) {
    Fixture fixture = game.fixture();
    blackHalfPoints[fixture.index()] = (byte) game.halfPoints(Side.BLACK);
    endings.add(game.ending());
    for (Side side : Side.values()) {
      standings.get(fixture.engine(side)).addGame(game, side);
    }
    if (has(fixture.index() ^ 1)) {
      int halfPoints = pairHalfPoints(fixture);
      standings.get(fixture.black()).addPair(fixture.white(), halfPoints);
      standings.get(fixture.white()).addPair(fixture.black(), others(halfPoints));
    }
    while (gamesInOrder < schedule.games() && has(gamesInOrder) && has(gamesInOrder + 1)) {
      takeNextInOrder();
    }
  }

  Plan plan() {
    return plan;
  }

  int games() {
    return endings.size();
  }

  int plannedGames() {
    return schedule.games();
  }

  int gamesEndedBy(Ending ending) {
    return endings.count(ending);
  }

  Tally gamesOf(Side side) {
    return standings.stream().map(each -> each.gamesAs(side)).reduce(Tally.EMPTY, Tally::plus);
  }

  Standing standing(int engine) {
    return standings.get(engine);
  }

  /** In the order of the command line. */
  List<Standing> standings() {
    return standings;
  }

  /** The best first. */
  List<Standing> ranking() {
    return standings.stream()
        .sorted(Comparator.comparingDouble(standing -> -standing.games().score()))
        .toList();
  }

  List<History.Point> history() {
    return history.points();
  }

  /** The first engine's pairs that the SPRT has seen. It sees none after its verdict. */
  Pentanomial tested() {
    return tested;
  }

  Sprt.Verdict verdict() {
    return verdict;
  }

  boolean isFinished() {
    return verdict != Sprt.Verdict.UNDECIDED || games() == schedule.games();
  }

  private void takeNextInOrder() {
    Fixture fixture = schedule.fixture(gamesInOrder);
    int halfPoints = pairHalfPoints(fixture);
    inOrder[fixture.black()] = inOrder[fixture.black()].plus(halfPoints);
    inOrder[fixture.white()] = inOrder[fixture.white()].plus(others(halfPoints));
    gamesInOrder += 2;
    if (verdict != Sprt.Verdict.UNDECIDED) {
      return;
    }
    if (gamesInOrder % schedule.gamesPerRound() == 0) {
      history.add(new History.Point(gamesInOrder / schedule.gamesPerRound(), List.of(inOrder)));
    }
    Sprt sprt = plan.sprt();
    if (sprt != null) {
      tested = inOrder[0];
      verdict = sprt.verdict(tested);
    }
  }

  /** What this game's Black took from the pair. */
  private int pairHalfPoints(Fixture fixture) {
    return blackHalfPoints[fixture.index()] + 2 - blackHalfPoints[fixture.index() ^ 1];
  }

  private static int others(int halfPoints) {
    return Pentanomial.MAX_HALF_POINTS - halfPoints;
  }
}
