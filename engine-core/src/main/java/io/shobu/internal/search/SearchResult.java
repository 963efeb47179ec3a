package io.shobu.internal.search;

import com.google.common.collect.ImmutableList;

/**
 * What a search has found so far.
 *
 * @param lines best first; never empty
 * @param depth the last iteration completed
 * @param deepestPly the longest line followed
 */
public record SearchResult(ImmutableList<Variation> lines, int depth, int deepestPly) {
  public Variation best() {
    return lines.get(0);
  }
}
