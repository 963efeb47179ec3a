package io.shobu.client;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.primitives.Ints;
import com.google.common.primitives.Longs;
import io.shobu.search.Score;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * What a UGI engine's {@code info} lines have said during one search. What cannot be understood is
 * passed over, as it decides nothing.
 *
 * @param variations by their rank, from 1
 */
record InfoLines(ImmutableSortedMap<Integer, Variation> variations, int depth, long nodes) {
  static final InfoLines NONE = new InfoLines(ImmutableSortedMap.of(), 0, 0);

  private static final int MAX_RANK = 1024;
  private static final int MAX_MATE = 1000;
  private static final ImmutableList<String> CERTAIN_DRAW =
      ImmutableList.of("cp", "0", "wdl", "0", "1000", "0");

  /** The turns are as they were sent, and may be illegal or be followed by other words. */
  record Variation(Score score, List<String> turns) {}

  InfoLines updatedBy(List<String> line) {
    List<String> words = line.contains("string") ? line.subList(0, line.indexOf("string")) : line;
    long newNodes = Math.max(0, number(words, "nodes").orElse(nodes));
    long rank = number(words, "multipv").orElse(1L);
    // These belong to an iteration that is not finished, so their depth is not yet reached.
    if (words.contains("lowerbound")
        || words.contains("upperbound")
        || words.contains("currmove")
        || rank < 1
        || rank > MAX_RANK) {
      return new InfoLines(variations, depth, newNodes);
    }
    Optional<Score> score = score(words);
    boolean setsDepth = rank == 1 && (score.isPresent() || variations.isEmpty());
    int newDepth =
        setsDepth
            ? Ints.saturatedCast(Math.max(0, number(words, "depth").orElse((long) depth)))
            : depth;
    SortedMap<Integer, Variation> updated = new TreeMap<>(variations);
    Variation earlier = variations.get((int) rank);
    List<String> kept = earlier == null ? List.of() : earlier.turns();
    int pv = words.indexOf("pv");
    List<String> turns =
        pv < 0 || pv == words.size() - 1 ? kept : words.subList(pv + 1, words.size());
    score.ifPresent(exact -> updated.put((int) rank, new Variation(exact, turns)));
    return new InfoLines(ImmutableSortedMap.copyOfSorted(updated), newDepth, newNodes);
  }

  private static Optional<Score> score(List<String> words) {
    if (Collections.indexOfSubList(words, CERTAIN_DRAW) >= 0) {
      return Optional.of(Score.draw());
    }
    return number(words, "mate")
        .map(turns -> (int) Longs.constrainToRange(turns, -MAX_MATE, MAX_MATE))
        .map(turns -> turns > 0 ? Score.winIn(turns) : Score.lossIn(-turns))
        .or(() -> number(words, "cp").map(Ints::saturatedCast).map(Score::estimate));
  }

  private static Optional<Long> number(List<String> words, String keyword) {
    int at = words.indexOf(keyword);
    return at < 0 || at == words.size() - 1
        ? Optional.empty()
        : Optional.ofNullable(
            Longs.tryParse(CharMatcher.is('+').trimLeadingFrom(words.get(at + 1))));
  }
}
