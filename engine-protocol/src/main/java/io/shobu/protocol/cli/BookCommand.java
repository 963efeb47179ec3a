package io.shobu.protocol.cli;

import io.shobu.book.Book;
import io.shobu.book.BookTurn;
import io.shobu.console.Subcommand;
import io.shobu.protocol.json.Reports;
import io.shobu.rules.DrawRules;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code shobu book}. */
@Command(
    name = "book",
    description = "Show the opening book's turns in a position, best first, with scores and lines.")
public final class BookCommand extends Subcommand {
  @Mixin private PositionOption position = new PositionOption();

  @Option(
      names = "--file",
      paramLabel = "BOOK",
      description = "A book that shobu-bench book wrote. Default: the bundled one.")
  private @Nullable Path file;

  @Option(names = "--json", description = "Print one JSON object instead.")
  private boolean json;

  @Override
  public Integer call() throws IOException {
    Book book = file == null ? Book.bundled() : Book.read(file);
    List<BookTurn> turns = book.turns(position.game(), DrawRules.standard());
    if (json) {
      out().println(Reports.book(position.get(), turns));
    } else {
      out().println(position.get().diagram());
      LineTables.book(turns).forEach(out()::println);
    }
    return ExitCode.OK;
  }
}
