package io.shobu.search;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import io.shobu.internal.search.LazySmp;
import io.shobu.internal.search.MoverView;
import io.shobu.internal.search.Scores;
import io.shobu.internal.search.SearchResult;
import io.shobu.internal.search.SearchTask;
import io.shobu.internal.search.limits.SearchBudget;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.rules.Outcome;
import io.shobu.rules.Side;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import org.slf4j.LoggerFactory;

/** One search, from the caller's game to the caller's analysis. */
record SearchJob(
    Game game,
    DrawRules rules,
    Limits limits,
    SearchListener listener,
    SearchBudget budget,
    LazySmp smp) {

  Analysis run(ExecutorService helpers) {
    Optional<Outcome> outcome = game.position().outcome();
    if (outcome.isPresent()) {
      boolean won = outcome.get().winner().equals(Optional.of(mover()));
      Score score = new Score(won ? Scores.winAt(0) : Scores.lossAt(0));
      return new Analysis(ImmutableList.of(), score, 0, 0, 0, elapsed(), 0);
    }
    SearchTask task =
        MoverView.task(
            game, rules, limits.turns(), limits.lines(), limits.maxDepth(), limits.noise());
    return analysisOf(smp.search(task, budget, helpers, this::report));
  }

  private void report(SearchResult result) {
    try {
      listener.onProgress(analysisOf(result));
    } catch (RuntimeException e) {
      // Looked up only now, because starting a logging back end can cost a turn's whole time.
      LoggerFactory.getLogger(Engine.class).warn("A search listener failed", e);
    }
  }

  private Analysis analysisOf(SearchResult result) {
    ImmutableList<Line> lines =
        result.lines().stream()
            .map(line -> new Line(new Score(line.score()), MoverView.unpack(line.turns(), mover())))
            .collect(toImmutableList());
    return new Analysis(
        lines,
        lines.get(0).score(),
        result.depth(),
        result.selectiveDepth(),
        budget.nodes(),
        elapsed(),
        smp.tablePermille());
  }

  private Side mover() {
    return game.position().sideToMove();
  }

  private Duration elapsed() {
    return Duration.ofNanos(budget.elapsed());
  }
}
