package io.shobu.bot;

import io.shobu.rules.Game;
import io.shobu.rules.Turn;
import io.shobu.search.Limits;
import io.shobu.search.SearchListener;

/**
 * A {@link Bot} that also tells what it has found so far, which UGI clients show as {@code info}.
 */
@FunctionalInterface
public interface ReportingBot {
  /**
   * Chooses a legal turn, as {@link Bot#choose} does.
   *
   * @param listener takes what {@link io.shobu.search.Analysis#of} makes, until the call returns
   */
  Turn choose(Game played, Limits limits, SearchListener listener);
}
