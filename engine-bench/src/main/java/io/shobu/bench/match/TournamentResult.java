package io.shobu.bench.match;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static com.google.common.collect.ImmutableMap.toImmutableMap;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import io.shobu.bench.match.results.Scoreboard;
import io.shobu.bench.match.results.SummaryText;
import io.shobu.json.NotABean;
import java.nio.file.Path;
import java.util.Map;

/** The results of a tournament at one moment. Immutable. */
@NotABean
public final class TournamentResult {
  /** What an SPRT has shown of the first player's lead. */
  public enum Verdict {
    /** Nothing yet, or there is no SPRT. */
    UNDECIDED,
    /** The lead is nearer to the lower bound, or below it. */
    H0,
    /** The lead is nearer to the upper bound, or above it. */
    H1
  }

  private final boolean finished;
  private final int games;
  private final int plannedGames;
  private final int repeatedPairs;
  private final Verdict verdict;
  private final ImmutableList<PlayerResult> ranking;
  private final ImmutableMap<String, String> setAside;
  private final Path report;
  private final String text;

  TournamentResult(Scoreboard board, Path report) {
    finished = board.isFinished();
    games = board.games();
    plannedGames = board.plannedGames();
    repeatedPairs = board.repeatedPairs();
    verdict = board.verdict();
    ranking =
        board.ranking().stream()
            .map(standing -> new PlayerResult(standing, board))
            .collect(toImmutableList());
    setAside =
        board.setAside().entrySet().stream()
            .collect(
                toImmutableMap(each -> board.config().name(each.getKey()), Map.Entry::getValue));
    this.report = report;
    text = String.join("\n", SummaryText.lines(board));
  }

  /** {@return whether every game is played, or the SPRT has ended} */
  public boolean isFinished() {
    return finished;
  }

  /** {@return how many games have been played} */
  public int games() {
    return games;
  }

  /** {@return how many games the schedule has} An SPRT may need fewer. */
  public int plannedGames() {
    return plannedGames;
  }

  /**
   * {@return how many pairs repeated an earlier game} They count in the score, but in no rating,
   * interval or test.
   */
  public int repeatedPairs() {
    return repeatedPairs;
  }

  /**
   * {@return the SPRT's verdict} A finished test is undecided if it ran out of pairs, or if its
   * openings were used up and the games repeated.
   */
  public Verdict verdict() {
    return verdict;
  }

  /**
   * {@return the players who could not start in this run, each with the reason} Their games are
   * played by a later run in which they can.
   */
  public ImmutableMap<String, String> setAside() {
    return setAside;
  }

  /** {@return every player, the best first} */
  public ImmutableList<PlayerResult> ranking() {
    return ranking;
  }

  /**
   * {@return the player of this name}
   *
   * @throws IllegalArgumentException if there is none
   */
  public PlayerResult player(String name) {
    return ranking.stream()
        .filter(player -> player.name().equals(name))
        .findAny()
        .orElseThrow(() -> new IllegalArgumentException("no player is called " + name));
  }

  /** {@return the report's file, which is kept up to date during play} */
  public Path report() {
    return report;
  }

  /** {@return the lines that the command prints} */
  @Override
  public String toString() {
    return text;
  }
}
