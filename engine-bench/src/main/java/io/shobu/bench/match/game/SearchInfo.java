package io.shobu.bench.match.game;

import com.google.common.primitives.Ints;
import com.google.common.primitives.Longs;
import java.util.List;
import java.util.Objects;

/** The latest that an engine's {@code info} lines say of its best line. See {@link PlayedTurn}. */
record SearchInfo(String score, int depth, long nodes) {
  static final SearchInfo NONE = new SearchInfo("", 0, 0);

  /** This, brought up to date. What cannot be understood is passed over, as it decides nothing. */
  SearchInfo updatedBy(List<String> words) {
    String newScore = score;
    int newDepth = depth;
    long newNodes = nodes;
    for (int i = 1; i + 1 < words.size() && !words.get(i).equals("string"); i++) {
      String next = words.get(i + 1);
      switch (words.get(i)) {
        case "multipv" -> {
          if (!next.equals("1")) {
            return this;
          }
        }
        case "cp", "mate" -> {
          Integer value = Ints.tryParse(next);
          newScore = value == null ? newScore : words.get(i) + " " + value;
        }
        case "depth" -> newDepth = Objects.requireNonNullElse(Ints.tryParse(next), newDepth);
        case "nodes" -> newNodes = Objects.requireNonNullElse(Longs.tryParse(next), newNodes);
        default -> {}
      }
    }
    return new SearchInfo(newScore, Math.max(0, newDepth), Math.max(0, newNodes));
  }
}
