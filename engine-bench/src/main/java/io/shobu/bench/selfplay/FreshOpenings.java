package io.shobu.bench.selfplay;

import static io.shobu.BadInputException.checkInput;
import static java.util.Objects.requireNonNull;

import io.shobu.bench.work.Feed;
import io.shobu.bench.work.Worker;
import io.shobu.rules.Position;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * Numbered random openings, each used for a result. One that repeats an earlier one, or a mirror
 * image of it, is left out and another takes its place. Results are passed on in order of number,
 * so they do not depend on the threads, and stopping early does not favour short games.
 */
final class FreshOpenings<T> implements Feed<Long, FreshOpenings.Drawn<T>> {
  private static final int MAX_REPEATS_FOR_EACH = 100;

  /** How one thread finds the opening of a number, and gets its result. */
  record Use<T>(LongFunction<Position> opening, Function<Position, T> result) {}

  /** An opening's class under symmetry, and its result unless it was already a known repeat. */
  record Drawn<T>(long number, long openingClass, Optional<T> result) {}

  private final long wanted;
  private final Supplier<Use<T>> uses;
  private final Predicate<T> wantsMore;
  private final Set<Long> seen = ConcurrentHashMap.newKeySet();
  private final Map<Long, Drawn<T>> early = new HashMap<>();
  private long taken;
  private long repeats;
  private boolean stopped;

  /** Gives {@code wantsMore} this many results, or fewer if it answers no. */
  FreshOpenings(long wanted, Supplier<Use<T>> uses, Predicate<T> wantsMore) {
    this.wanted = wanted;
    this.uses = uses;
    this.wantsMore = wantsMore;
  }

  @Override
  public Worker.Factory<Long, Drawn<T>> workers() {
    return warnings -> {
      Use<T> use = uses.get();
      return (number, results) -> results.accept(draw(number, use));
    };
  }

  @Override
  public Optional<Long> take(int pairs) {
    return stopped || taken - repeats == wanted ? Optional.empty() : Optional.of(taken++);
  }

  @Override
  public void finish(Drawn<T> drawn) {
    early.put(drawn.number(), drawn);
    while (!stopped && early.containsKey(seen.size() + repeats)) {
      Drawn<T> next = requireNonNull(early.remove(seen.size() + repeats));
      if (seen.add(next.openingClass())) {
        stopped = !wantsMore.test(next.result().orElseThrow());
      } else {
        repeats++;
      }
    }
    checkInput(
        repeats < MAX_REPEATS_FOR_EACH * wanted,
        "only %s different openings were found",
        seen.size());
  }

  private Drawn<T> draw(long number, Use<T> use) {
    Position opening = use.opening().apply(number);
    long openingClass = Openings.classOf(opening);
    return new Drawn<>(
        number,
        openingClass,
        seen.contains(openingClass) ? Optional.empty() : Optional.of(use.result().apply(opening)));
  }
}
