package io.shobu.internal.search;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.ImmutableIntArray;
import io.shobu.internal.search.limits.SearchBudget;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * A rival's choice. Noise changes what a selective search prunes, so it could hide a win, and its
 * scores mean nothing. A search without noise therefore comes before it and after it.
 */
public final class RivalSearch {
  /** The shares of the budget by which the first search and the noisy one must have ended. */
  private static final double FIRST_SHARE = 0.25;

  private static final double NOISY_SHARE = 0.9;

  private RivalSearch() {}

  /** The turns that the noisy task chooses, with their true scores. */
  public static SearchResult search(
      SearchTask noisy, SearchBudget budget, Function<SearchTask, SearchResult> search) {
    // A seed of its own keeps out what other searches have left in the table.
    SearchTask clean = noisy.withNoise(new Noise(0, ~noisy.noise().seed()));
    budget.beginStage(FIRST_SHARE);
    SearchResult truth = search.apply(clean);
    if (Scores.isDecided(truth.best().score())) {
      return truth;
    }
    budget.beginStage(NOISY_SHARE);
    SearchResult choice = search.apply(noisy);
    if (choice.depth() < truth.depth() && !Scores.isDecided(choice.best().score())) {
      return truth;
    }
    budget.beginStage(1);
    SearchResult scored = search.apply(clean.withTurns(firstTurns(choice)));
    List<Variation> lines = new ArrayList<>();
    for (Variation chosen : choice.lines()) {
      lines.add(Scores.isDecided(chosen.score()) ? chosen : lineOf(chosen.firstTurn(), scored));
    }
    boolean walksIntoLoss =
        Scores.isLoss(lines.get(0).score()) && !Scores.isLoss(choice.best().score());
    // The scores are only as deep as the budget let the last search go.
    boolean proved = lines.stream().allMatch(line -> Scores.isDecided(line.score()));
    int depth = proved ? choice.depth() : Math.min(choice.depth(), scored.depth());
    return walksIntoLoss || depth == 0
        ? truth
        : new SearchResult(ImmutableList.copyOf(lines), depth, choice.selectiveDepth());
  }

  private static ImmutableIntArray firstTurns(SearchResult result) {
    return ImmutableIntArray.copyOf(result.lines().stream().mapToInt(Variation::firstTurn));
  }

  private static Variation lineOf(int turn, SearchResult result) {
    return result.lines().stream()
        .filter(line -> line.firstTurn() == turn)
        .findFirst()
        .orElseThrow();
  }
}
