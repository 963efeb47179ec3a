package io.shobu.internal.search;

import com.google.common.collect.ImmutableList;

/**
 * What a search has found so far.
 *
 * @param lines best first; never empty
 * @param depth the last iteration completed
 * @param selectiveDepth the longest line followed
 */
public record SearchResult(ImmutableList<Variation> lines, int depth, int selectiveDepth) {
  public Variation best() {
    return lines.get(0);
  }
}
