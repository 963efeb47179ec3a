package io.shobu.bench.book;

import static io.shobu.BadInputException.checkInput;

import com.google.common.collect.ImmutableList;
import io.shobu.files.AtomicFiles;
import io.shobu.files.FolderLock;
import io.shobu.internal.book.BookFile;
import io.shobu.internal.book.BookSearch;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The folder that a book grows in. Its file is at all times a whole book, of every search done. */
final class BookFolder implements Closeable {
  private static final String FILE = "shobu.book";
  private static final String BUNDLED = "bundled";

  private final Path file;
  private final FolderLock lock;
  private final List<BookSearch> searches = new ArrayList<>();
  private final int inherited;

  private BookFolder(Path file, FolderLock lock, int inherited) {
    this.inherited = inherited;
    this.file = file;
    this.lock = lock;
  }

  /**
   * Locks a folder, and reads its book if it has one.
   *
   * @param earlier a book to extend: a file, or "bundled"
   */
  static BookFolder open(Path folder, @Nullable String earlier) throws IOException {
    List<BookSearch> base = read(earlier);
    BookFolder opened = new BookFolder(folder.resolve(FILE), FolderLock.take(folder), base.size());
    try {
      opened.resume(base, earlier);
      return opened;
    } catch (IOException | RuntimeException e) {
      opened.close();
      throw e;
    }
  }

  Path file() {
    return file;
  }

  List<BookSearch> searches() {
    return Collections.unmodifiableList(searches);
  }

  /** How many of the searches are those of the book that this one extends. */
  int inherited() {
    return inherited;
  }

  void add(BookSearch search) throws IOException {
    searches.add(search);
    save();
  }

  @Override
  public void close() throws IOException {
    lock.close();
  }

  private void resume(List<BookSearch> base, @Nullable String earlier) throws IOException {
    if (Files.exists(file)) {
      searches.addAll(BookFile.read(file));
      checkInput(
          searches.size() >= base.size() && searches.subList(0, base.size()).equals(base),
          "%s did not grow from %s; leave out --from, or choose another folder",
          file,
          earlier);
    } else {
      searches.addAll(base);
      save();
    }
  }

  private void save() throws IOException {
    AtomicFiles.write(file, BookFile.encode(searches));
  }

  private static List<BookSearch> read(@Nullable String book) throws IOException {
    if (book == null) {
      return ImmutableList.of();
    }
    return book.equals(BUNDLED) ? BookFile.bundled() : BookFile.read(Path.of(book));
  }
}
