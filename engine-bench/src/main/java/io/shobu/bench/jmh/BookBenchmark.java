package io.shobu.bench.jmh;

import io.shobu.book.Book;
import io.shobu.book.BookTurn;
import io.shobu.rules.Game;
import java.util.List;
import java.util.Optional;
import org.openjdk.jmh.annotations.Benchmark;

/** One lookup in the bundled book, after a first turn. */
public class BookBenchmark extends Defaults {
  private final Book book = Book.bundled();
  private final List<Game> games =
      Game.start().position().legalTurns().stream().map(Game.start()::play).toList();
  private int next;

  /** Lists a position's book turns. */
  @Benchmark
  public List<BookTurn> turns() {
    return book.turns(nextGame().position());
  }

  /** Chooses a turn to play. */
  @Benchmark
  public Optional<BookTurn> choose() {
    return book.choose(nextGame(), next);
  }

  private Game nextGame() {
    next = (next + 1) % games.size();
    return games.get(next);
  }
}
