package io.shobu.bench.book;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Ints;
import io.shobu.internal.book.BookFile;
import io.shobu.internal.book.BookSearch;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import io.shobu.rules.Turn;
import io.shobu.search.Analysis;
import io.shobu.search.Engine;
import io.shobu.search.Limits;
import java.io.Serializable;
import java.util.List;

/**
 * A search that a book needs. It is text, and its result bytes, so that both can travel.
 *
 * @param position as SFEN
 * @param turns those to choose among
 */
public record BookJob(String position, List<String> turns, int nodes) implements Serializable {
  static BookJob of(Position position, List<Turn> turns, int nodes) {
    return new BookJob(position.toString(), turns.stream().map(Turn::toString).toList(), nodes);
  }

  /**
   * Searches on a new engine, so that the result is the same wherever and whenever it is run.
   *
   * @return a book of that one search, for {@link BookGrowth#finish}
   */
  byte[] run() throws InterruptedException {
    Position root = Position.parse(position);
    Limits limits = Limits.nodes(nodes).withTurns(turns.stream().map(Turn::parse).toList());
    try (Engine engine = Engine.builder().build()) {
      SearchCpuTime cpu = new SearchCpuTime();
      Analysis analysis = engine.search(Game.from(root), limits, cpu);
      if (Thread.interrupted()) {
        throw new InterruptedException("the search was cut short");
      }
      ImmutableList<Turn> line = analysis.lines().get(0).turns();
      boolean proved = analysis.score().turnsToWin().isPresent();
      return BookFile.encode(
          List.of(
              new BookSearch(
                  root,
                  proved ? line : line.subList(0, Math.min(line.size(), BookSearch.MAX_LINE)),
                  analysis.score().centiUnits(),
                  analysis.depth(),
                  Ints.saturatedCast(analysis.nodes()),
                  Ints.saturatedCast(cpu.elapsed().toMillis()))));
    }
  }
}
