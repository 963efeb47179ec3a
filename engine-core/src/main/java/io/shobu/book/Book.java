package io.shobu.book;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import io.shobu.internal.book.BookFile;
import io.shobu.internal.book.BookGraph;
import io.shobu.internal.book.BookNode;
import io.shobu.internal.book.BookSearch;
import io.shobu.internal.search.Scores;
import io.shobu.json.NotABean;
import io.shobu.rules.DrawRules;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Symmetry;
import io.shobu.rules.Turn;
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
 * Scores are estimates unless they say otherwise. They are those of the position alone, so for a
 * game the book gives no turn whose score the draw rules could overturn.
 */
@NotABean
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
   * {@return the book's turns in a game's last position, best first, up to the first whose score
   * the draw rules could overturn} That is one which looks beyond the turn limit or whose line is
   * drawn, and any win or loss while one more occurrence of an earlier position would draw.
   */
  public ImmutableList<BookTurn> turns(Game game, DrawRules rules) {
    return turns(game.position()).stream()
        .takeWhile(turn -> turn.holdsIn(game, rules))
        .collect(toImmutableList());
  }

  /** {@return what {@link #choose(Game, DrawRules, long)} does under the standard draw rules} */
  public Optional<BookTurn> choose(Game game, long seed) {
    return choose(game, DrawRules.standard(), seed);
  }

  /**
   * {@return a turn to play, or empty if the caller should search} It is the best turn or one
   * within 15 centi-units of it, and is the likelier the more the book knows about it. It is never
   * a proved loss, never repeats a position of the game, and has a score that {@linkplain
   * #turns(Game, DrawRules) holds under the draw rules}.
   *
   * @param seed the same seed gives the same turn in the same game; change it for variety
   */
  public Optional<BookTurn> choose(Game game, DrawRules rules, long seed) {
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
            .filter(candidate -> candidate.holdsIn(game, rules))
            .toList(),
        random);
  }

  /**
   * {@return where a game left the book; empty if it began outside it, or is still in it} A turn
   * stays in the book if it is a book turn, or reaches a position of the book in another way. The
   * book's best turn is one that holds under the standard draw rules.
   */
  public Optional<BookExit> exit(Game game) {
    if (turns(game.firstPosition()).isEmpty()) {
      return Optional.empty();
    }
    Game before = Game.from(game.firstPosition());
    for (Turn turn : game.turns()) {
      Game after = before.play(turn);
      if (!staysInBook(before.position(), after.position())) {
        BookTurn best = Iterables.getFirst(turns(before, DrawRules.standard()), null);
        return Optional.of(new BookExit(before.length(), before.position().sideToMove(), best));
      }
      before = after;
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
