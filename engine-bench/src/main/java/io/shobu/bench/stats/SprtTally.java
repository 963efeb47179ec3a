package io.shobu.bench.stats;

import static io.shobu.bench.text.Numbers.format;
import static io.shobu.bench.text.Numbers.plain;

import com.google.common.base.Ascii;
import io.shobu.bench.match.TournamentResult.Verdict;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The first player's pairs, as a sequential test sees them. They count in the order of their
 * numbers, so that stopping early does not favour short games, and none counts after the verdict.
 */
public final class SprtTally {
  private final @Nullable Sprt sprt;
  private final Map<Long, Integer> early = new HashMap<>();
  private Pentanomial pairs = Pentanomial.EMPTY;
  private Verdict verdict = Verdict.UNDECIDED;

  /** With no test, it only counts. */
  public SprtTally(@Nullable Sprt sprt) {
    this.sprt = sprt;
  }

  /** Takes in the pair of this number, from 0, in which the player took 0 to 4 half points. */
  public void add(long number, int halfPoints) {
    early.put(number, halfPoints);
    while (!isDecided() && early.containsKey(pairs.pairs())) {
      pairs = pairs.plus(early.remove(pairs.pairs()));
      verdict = sprt == null ? Verdict.UNDECIDED : sprt.verdict(pairs);
    }
  }

  public Pentanomial pairs() {
    return pairs;
  }

  public double llr() {
    return sprt == null ? 0 : sprt.llr(pairs);
  }

  public Verdict verdict() {
    return verdict;
  }

  public boolean isDecided() {
    return verdict != Verdict.UNDECIDED;
  }

  /** The state of the test in words, or nothing if there is no test. */
  @Override
  public String toString() {
    if (sprt == null) {
      return "";
    }
    return format(
        "%s after %d pairs: LLR %.2f (%.2f, %.2f) for %s Elo [%s, %s]",
        isDecided() ? verdict + " accepted" : "undecided",
        pairs.pairs(),
        llr(),
        sprt.lowerBound(),
        sprt.upperBound(),
        Ascii.toLowerCase(sprt.model().name()),
        plain(sprt.elo0()),
        plain(sprt.elo1()));
  }
}
