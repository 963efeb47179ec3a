package io.shobu.bench.book;

import static io.shobu.BadInputException.checkInput;
import static io.shobu.bench.text.Numbers.format;
import static java.util.Objects.requireNonNullElse;

import io.shobu.bench.work.Feed;
import io.shobu.bench.work.ProgressMeter;
import io.shobu.bench.work.Worker;
import io.shobu.console.ProgressLine;
import io.shobu.internal.book.BookFile;
import io.shobu.internal.book.BookGraph;
import io.shobu.internal.book.BookNode;
import io.shobu.internal.book.BookSearch;
import io.shobu.rules.Position;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One run of growing a book: it hands out searches and saves their results. */
public final class BookGrowth implements Feed<BookJob, byte[]>, Closeable {
  /** How many searches a book gains over the one that it extends, unless told otherwise. */
  public static final int USUAL_SEARCHES = 20_000;

  /** Planning costs time in proportion to the book, so it is redone once that has grown by 1/N. */
  private static final int REPLAN_DIVISOR = 500;

  private static final Position ROOT = BookGraph.entryOf(Position.start());

  private final BookFolder folder;
  private final int wanted;
  private final int nodes;
  private final ProgressMeter progress;
  private final Set<Position> busy = new HashSet<>();
  private BookGraph graph;
  private DropOut plan;
  private int plannedAt;

  private BookGrowth(BookFolder folder, int wanted, int nodes, ProgressMeter progress) {
    this.folder = folder;
    this.wanted = wanted;
    this.nodes = nodes;
    this.progress = progress;
    replan();
    progress.begin("searches", done(), wanted);
  }

  /**
   * Begins or resumes the book in a folder.
   *
   * @param earlier a book to extend: a file, or "bundled"
   * @param searches how many the book is to hold in all; null for the usual gain
   * @param nodes for the first search of each position
   */
  public static BookGrowth open(
      Path folder,
      @Nullable String earlier,
      @Nullable Integer searches,
      int nodes,
      ProgressMeter progress)
      throws IOException {
    checkInput(
        searches == null || searches <= BookFile.MAX_SEARCHES,
        "a book holds at most %s searches, not %s",
        BookFile.MAX_SEARCHES,
        searches);
    BookFolder opened = BookFolder.open(folder, earlier);
    int usual = Math.min(opened.inherited() + USUAL_SEARCHES, BookFile.MAX_SEARCHES);
    return new BookGrowth(opened, requireNonNullElse(searches, usual), nodes, progress);
  }

  /** {@return whether the book holds more searches than were asked for, so that none is made} */
  public boolean isOvergrown() {
    return done() > wanted;
  }

  @Override
  public Worker.Factory<BookJob, byte[]> workers() {
    return warnings -> (job, results) -> results.accept(job.run());
  }

  /** A young book has fewer searches to offer than there are cores. */
  @Override
  public Optional<BookJob> take(int pairs) {
    int searchesLeft = wanted - done() - busy.size();
    if (searchesLeft <= 0) {
      return Optional.empty();
    }
    Optional<BookJob> job =
        done() - plannedAt > plannedAt / REPLAN_DIVISOR
            ? Optional.empty()
            : plan.next(searchesLeft);
    if (job.isEmpty() && done() > plannedAt) {
      replan();
      job = plan.next(searchesLeft);
    }
    job.ifPresent(taken -> busy.add(Position.parse(taken.position())));
    return job;
  }

  @Override
  public void finish(byte[] result) throws IOException {
    BookSearch search = BookFile.decode(result, "a search's result").get(0);
    folder.add(search);
    busy.remove(search.position());
    progress.advance(1, this::describeGraph);
  }

  /** {@return a line for people on the whole book, earlier runs included} */
  public String summary() {
    replan();
    List<BookSearch> searches = folder.searches();
    return format(
        "%s: %,d searches, %,d nodes, %s of CPU time, %s",
        folder.file(),
        done(),
        searches.stream().mapToLong(BookSearch::nodes).sum(),
        ProgressLine.clock(
            Duration.ofMillis(searches.stream().mapToLong(BookSearch::cpuMillis).sum())),
        describeGraph());
  }

  @Override
  public void close() throws IOException {
    progress.end();
    folder.close();
  }

  private void replan() {
    graph = new BookGraph(folder.searches());
    plan = new DropOut(graph, ROOT, nodes, busy);
    plannedAt = done();
  }

  private int done() {
    return folder.searches().size();
  }

  private String describeGraph() {
    BookNode root = graph.node(ROOT);
    return root == null
        ? "no positions"
        : format("%,d positions, Black %+.2f", graph.size(), root.score() / 100.0);
  }
}
