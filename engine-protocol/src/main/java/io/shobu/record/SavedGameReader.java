package io.shobu.record;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Bytes;
import io.shobu.BadInputException;
import io.shobu.record.ssgf.Bssgf;
import io.shobu.record.ssgf.Document;
import io.shobu.record.ssgf.FileLimits;
import io.shobu.record.ssgf.Rssgf;
import io.shobu.record.text.GameText;
import io.shobu.record.text.TextInput;
import io.shobu.text.Grammar;
import io.shobu.text.Token;
import io.shobu.text.Token.Kind;
import java.io.CharConversionException;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The games of a file, read one at a time, so that a collection of any size fits a small heap. For
 * a bad game, {@link #next} throws and the reader goes on with the game after it. It is not
 * thread-safe, and a failure of the stream is an {@link UncheckedIOException}.
 *
 * <pre>{@code
 * try (SavedGameReader games = SavedGames.readAll(Path.of("club.pgn"))) {
 *   while (games.hasNext()) {
 *     try {
 *       System.out.println(games.next().result());
 *     } catch (SavedGameException e) {
 *       System.err.println(e.getMessage()); // club.pgn: game 7: line 63: ...
 *     }
 *   }
 * }
 * }</pre>
 */
public final class SavedGameReader implements Iterator<SavedGame>, Closeable {
  /** What is looked at to tell a stream's format and encoding. */
  private static final int HEAD_BYTES = 1 << 20;

  /** So many faults in one game show that the file is not text. */
  private static final int MAX_FAULTS = 1000;

  /** A game, or else why it is bad. */
  private record Entry(@Nullable SavedGame game, String fault, int line) {}

  private final Closeable source;
  private final String errorPrefix;
  private final Deque<Entry> ahead = new ArrayDeque<>();
  private @Nullable Grammar text;
  private ImmutableList<String> noticesOnFile = ImmutableList.of();
  private boolean insideBadGame;
  private boolean started;
  private int taken;

  private SavedGameReader(Closeable source, String errorPrefix) {
    this.source = source;
    this.errorPrefix = errorPrefix;
  }

  static SavedGameReader of(byte[] bytes, String errorPrefix) throws IOException {
    SavedGameReader reader = new SavedGameReader(() -> {}, errorPrefix);
    reader.openWhole(bytes);
    return reader;
  }

  static SavedGameReader of(InputStream in, String errorPrefix) throws IOException {
    SavedGameReader reader = new SavedGameReader(in, errorPrefix);
    byte[] head = in.readNBytes(HEAD_BYTES);
    if (head.length < HEAD_BYTES) {
      reader.openWhole(head);
    } else if (Bssgf.recognizes(head) || Rssgf.recognizes(head)) {
      reader.openWhole(Bytes.concat(head, in.readNBytes(FileLimits.BYTES + 1 - HEAD_BYTES)));
    } else {
      reader.openText(TextInput.of(head, in));
    }
    return reader;
  }

  /** {@return whether another game follows, good or bad} */
  @Override
  public boolean hasNext() {
    if (ahead.isEmpty() && text != null) {
      readText(text);
    }
    return !ahead.isEmpty();
  }

  /**
   * {@return the next game}
   *
   * @throws SavedGameException if that game is bad, with its number if the file has several
   */
  @Override
  public SavedGame next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    Entry entry = ahead.remove();
    taken++;
    if (entry.game() != null) {
      return entry.game();
    }
    String place = "";
    if (taken > 1 || hasNext()) {
      boolean hasLine = entry.fault().startsWith("line ");
      place = "game " + taken + ": " + (hasLine ? "" : "line " + entry.line() + ": ");
    }
    throw new SavedGameException(errorPrefix + place + entry.fault());
  }

  @Override
  public void close() throws IOException {
    text = null;
    source.close();
  }

  /** The game of a file that must hold just one. */
  SavedGame only() {
    if (!hasNext()) {
      throw new SavedGameException(errorPrefix + "the file holds no game");
    }
    Entry first = ahead.remove();
    if (first.game() == null) {
      throw new SavedGameException(errorPrefix + first.fault());
    }
    if (hasNext()) {
      Entry second = ahead.remove();
      throw new SavedGameException(
          errorPrefix
              + (second.game() == null
                  ? "after the game's end: " + second.fault()
                  : "line " + second.line() + ": a second game starts here, but one was expected"));
    }
    return first.game();
  }

  private void openWhole(byte[] bytes) throws IOException {
    try {
      if (bytes.length > FileLimits.BYTES) {
        throw FileLimits.tooLarge();
      }
      if (Bssgf.recognizes(bytes) || Rssgf.recognizes(bytes)) {
        Document ssgf = Bssgf.recognizes(bytes) ? Bssgf.read(bytes) : Rssgf.read(bytes);
        ahead.add(new Entry(new SavedGame(ssgf.game(), ssgf.details(), ImmutableList.of()), "", 1));
      } else {
        openText(TextInput.of(bytes));
      }
    } catch (BadInputException | CharConversionException e) {
      addFault(e, 1);
    }
  }

  private void openText(TextInput input) {
    text = Grammar.games(input.text());
    noticesOnFile = input.notices();
  }

  private void readText(Grammar grammar) {
    TextGame next = new TextGame(noticesOnFile);
    try {
      if (insideBadGame) {
        skipRest(grammar);
      }
      Optional<SavedGame> game = next.read(grammar);
      game.ifPresent(saved -> ahead.add(new Entry(saved, "", next.firstLine())));
      if (game.isEmpty() && !started && !grammar.hasEndMark()) {
        throw next.firstLine() == 0
            ? new BadInputException("the file is empty")
            : GameText.notAGame();
      }
      text = game.isEmpty() ? null : text;
      noticesOnFile = ImmutableList.of();
    } catch (BadInputException e) {
      addFault(e, next.firstLine());
      insideBadGame = !next.isFinished();
    }
    started = true;
  }

  private void skipRest(Grammar grammar) {
    int faults = 0;
    Token token = grammar.next();
    for (; token.kind() != Kind.END && token.kind() != Kind.END_OF_TEXT; token = grammar.next()) {
      if (token.kind() == Kind.FAULT && ++faults == MAX_FAULTS) {
        text = null;
        throw new BadInputException(
            "line " + token.line() + ": this is not text, so reading stops here");
      }
    }
    insideBadGame = false;
  }

  private void addFault(Exception fault, int line) {
    ahead.add(new Entry(null, String.valueOf(fault.getMessage()), line));
  }
}
