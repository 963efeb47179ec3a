package io.shobu.search;

import com.google.common.collect.ImmutableList;
import io.shobu.internal.search.MoverView;
import io.shobu.internal.search.RivalSearch;
import io.shobu.internal.search.SearchResult;
import io.shobu.internal.search.SearchTask;
import io.shobu.internal.search.SymmetricTurns;
import io.shobu.internal.search.Variation;
import io.shobu.internal.search.limits.SearchBudget;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.rules.Outcome;
import io.shobu.rules.Side;
import io.shobu.rules.Turn;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.slf4j.LoggerFactory;

/** One search, from the caller's game to the caller's analysis. */
record SearchJob(
    Game game,
    DrawRules rules,
    Limits limits,
    SearchListener listener,
    SearchBudget budget,
    EngineMemory memory,
    Executor helpers) {

  Analysis run() {
    Optional<Outcome> outcome = game.position().outcome();
    if (outcome.isPresent()) {
      Score score = Score.ofEnd(outcome.get(), mover());
      return new Analysis(ImmutableList.of(), score, 0, 0, 0, elapsed(), 0);
    }
    Rival rival = limits.rival().orElse(null);
    if (rival != null) {
      SearchResult choice =
          rival
              .rating()
              .map(rating -> chooseByRating(rating, rival.seed()))
              .orElseGet(this::chooseByLevel);
      report(choice);
      return analysisOf(choice);
    }
    SearchTask task = task(limits.turns());
    int mate = limits.mate().orElse(0);
    return analysisOf(search(mate == 0 ? task : task.withWinPlies(2 * mate - 1), this::report));
  }

  private SearchTask task(Collection<Turn> turns) {
    return MoverView.task(game, rules, turns, limits.lines(), limits.maxDepth(), limits.noise());
  }

  /** The listener hears of the first stage, whose scores are true. */
  private SearchResult chooseByLevel() {
    AtomicBoolean first = new AtomicBoolean(true);
    return RivalSearch.search(
        task(limits.turns()),
        budget,
        stage -> search(stage, first.getAndSet(false) ? this::report : result -> {}));
  }

  private SearchResult chooseByRating(RatingScale.Setting rating, long seed) {
    List<Turn> turns =
        limits.turns().isEmpty() ? game.position().distinctTurns() : limits.turns().asList();
    double[] odds = memory.network().odds(game.position(), turns);
    return memory.smp().searchAlone(task(Shortlist.draw(turns, odds, rating, seed, game)), budget);
  }

  private SearchResult search(SearchTask task, Consumer<SearchResult> progress) {
    // A caller's own evaluation may mean to tell mirror images apart.
    SymmetricTurns images =
        memory.evaluation() == null ? SymmetricTurns.of(task).orElse(null) : null;
    if (images == null) {
      return memory.smp().search(task, budget, helpers, progress);
    }
    return images.expand(
        memory
            .smp()
            .search(
                images.reducedTask(),
                budget,
                helpers,
                result -> progress.accept(images.expand(result))));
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
    ImmutableList.Builder<Line> built = ImmutableList.builder();
    for (Variation line : result.lines()) {
      Score score = new Score(line.score()).in(game.position());
      built.add(
          DrawnLines.mark(new Line(score, MoverView.unpack(line.turns(), mover())), game, rules));
    }
    ImmutableList<Line> lines = built.build();
    return new Analysis(
        lines,
        lines.get(0).score(),
        result.depth(),
        result.selectiveDepth(),
        budget.nodes(),
        elapsed(),
        memory.smp().tablePermille());
  }

  private Side mover() {
    return game.position().sideToMove();
  }

  private Duration elapsed() {
    return Duration.ofNanos(budget.elapsed());
  }
}
