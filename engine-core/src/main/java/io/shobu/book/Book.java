package io.shobu.book;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableList;
import io.shobu.internal.book.BookFile;
import io.shobu.internal.book.BookGraph;
import io.shobu.internal.book.BookNode;
import io.shobu.internal.book.BookSearch;
import io.shobu.internal.search.Scores;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Symmetry;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/**
 * An opening book. It is immutable, so threads can share one, and a lookup takes microseconds.
 *
 * <pre>{@code
 * Optional<Turn> turn = Book.bundled().choose(game, seed).map(BookTurn::turn);
 * }</pre>
 *
 * <p>A position is found however it was reached, and in all 16 of its {@linkplain Symmetry images}.
 * Scores are estimates unless they say otherwise, and take no account of a game's past.
 */
public final class Book {
  private static final Supplier<Book> BUNDLED =
      Suppliers.memoize(() -> new Book(BookFile.bundled()));

  private final BookGraph graph;

  Book(List<BookSearch> searches) {
    graph = new BookGraph(searches);
  }

  /** {@return the book that comes with this release} The first call loads it. */
  public static Book bundled() {
    return BUNDLED.get();
  }

  /**
   * Reads a book that {@code shobu-bench book} wrote.
   *
   * @throws IOException if the file cannot be read
   * @throws IllegalArgumentException if it is damaged or not a book, with the cause
   */
  public static Book read(Path file) throws IOException {
    return new Book(BookFile.read(file));
  }

  /** {@return how many positions have book turns, counting a position's images as one} */
  public int size() {
    return graph.size();
  }

  /**
   * {@return the book's turns in a position, best first; none if the position is not in the book}
   * One turn stands for its twin, and for any turn whose result is an image of its own.
   */
  public ImmutableList<BookTurn> turns(Position position) {
    BookNode node = graph.node(BookGraph.entryOf(position));
    if (node == null) {
      return ImmutableList.of();
    }
    Symmetry fromEntry = Symmetry.toCanonical(position).inverse();
    return node.ranked().stream()
        .map(edge -> new BookTurn(edge, fromEntry))
        .collect(toImmutableList());
  }

  /**
   * {@return a turn to play, or empty if the caller should search} It is the best turn or one
   * within 15 centi-units of it, and is the likelier the more the book knows about it. It is never
   * a proved loss, and never repeats a position of the game.
   *
   * @param seed the same seed gives the same turn in the same game; change it for variety
   */
  public Optional<BookTurn> choose(Game game, long seed) {
    Position position = game.position();
    BookNode node = graph.node(BookGraph.entryOf(position));
    if (node == null || Scores.isLoss(node.best().score())) {
      return Optional.empty();
    }
    RandomGenerator random = new SplittableRandom(seed ^ position.key());
    Symmetry fromEntry = anySymmetry(node.position(), position, random);
    return chooseByVariations(
        node.nearlyBest().stream()
            .map(edge -> new BookTurn(edge, fromEntry))
            .filter(candidate -> game.play(candidate.turn()).repetitions() == 1)
            .toList(),
        random);
  }

  /**
   * {@return where a game left the book; empty if it began outside it, or is still in it} A turn
   * stays in the book if it is a book turn, or reaches a position of the book in another way.
   */
  public Optional<BookExit> exit(Game game) {
    ImmutableList<Position> positions = game.positions();
    if (turns(game.firstPosition()).isEmpty()) {
      return Optional.empty();
    }
    for (int index = 0; index < game.length(); index++) {
      Position before = positions.get(index);
      if (!staysInBook(before, positions.get(index + 1))) {
        BookTurn best = turns(before).stream().findFirst().orElse(null);
        return Optional.of(new BookExit(index, before.sideToMove(), best));
      }
    }
    return Optional.empty();
  }

  @Override
  public String toString() {
    return "a book of " + size() + " positions";
  }

  private boolean staysInBook(Position before, Position after) {
    BookNode node = graph.node(BookGraph.entryOf(before));
    Position target = BookGraph.entryOf(after);
    return graph.node(target) != null
        || (node != null && node.edges().stream().anyMatch(edge -> edge.target().equals(target)));
  }

  /** A symmetric position is its entry's image in several ways, which give equally good turns. */
  private static Symmetry anySymmetry(Position entry, Position position, RandomGenerator random) {
    List<Symmetry> symmetries =
        Symmetry.all().stream().filter(each -> each.apply(entry).key() == position.key()).toList();
    return symmetries.get(random.nextInt(symmetries.size()));
  }

  /** Reservoir sampling, weighted so that play mostly goes where the book is deepest. */
  private static Optional<BookTurn> chooseByVariations(
      List<BookTurn> candidates, RandomGenerator random) {
    BookTurn chosen = null;
    double total = 0;
    for (BookTurn candidate : candidates) {
      double weight = (double) candidate.variations();
      total += weight;
      if (random.nextDouble() * total < weight) {
        chosen = candidate;
      }
    }
    return Optional.ofNullable(chosen);
  }
}
