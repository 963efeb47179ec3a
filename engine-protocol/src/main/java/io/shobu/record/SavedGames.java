package io.shobu.record;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.io.ByteStreams;
import io.shobu.BadInputException;
import io.shobu.files.AtomicFiles;
import io.shobu.record.ssgf.Bssgf;
import io.shobu.record.ssgf.Document;
import io.shobu.record.ssgf.FileLimits;
import io.shobu.record.ssgf.Rssgf;
import io.shobu.record.text.TextWriter;
import java.io.BufferedWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;

/**
 * Reads saved games of any format, which it tells by their content, and writes them. Reading plays
 * and checks every turn. A game that is damaged, illegal or past a limit is a {@link
 * SavedGameException} with the place and the reason. The {@code read} methods take a file of one
 * game, and {@link #readAll} takes any. Every method is thread-safe.
 */
public final class SavedGames {
  private SavedGames() {}

  /** {@return the game in a file} Errors name the file. */
  public static SavedGame read(Path file) throws IOException {
    return read(load(file), file.toString());
  }

  /** {@return the game in the rest of a stream} The stream is left open. */
  public static SavedGame read(InputStream in) throws IOException {
    return decode(load(in), "");
  }

  /**
   * {@return the game in a file's bytes}
   *
   * @param name what errors should call the bytes
   */
  public static SavedGame read(byte[] bytes, String name) {
    return decode(bytes, name + ": ");
  }

  /** {@return the game in a string: SSGF as JSON, PGN, a text game or a course log} */
  public static SavedGame parse(String text) {
    // A byte order mark settles the encoding.
    return decode((text.startsWith("\uFEFF") ? text : "\uFEFF" + text).getBytes(UTF_8), "");
  }

  /** {@return a reader of every game in a file, of any format and size} Errors name the file. */
  public static SavedGameReader readAll(Path file) throws IOException {
    refuseFolder(file);
    InputStream in = Files.newInputStream(file);
    try {
      return readAll(in, file.toString());
    } catch (IOException e) {
      in.close();
      throw e;
    }
  }

  /**
   * {@return a reader of every game in the rest of a stream} Closing it closes the stream.
   *
   * @param name what errors should call the stream
   */
  public static SavedGameReader readAll(InputStream in, String name) throws IOException {
    return SavedGameReader.of(in, name + ": ");
  }

  /**
   * Creates or replaces a {@code .pgn} file with any number of games, taking one at a time. If the
   * iterator throws, the file stays as it was.
   */
  public static void writeAll(Iterator<SavedGame> games, Path file) throws IOException {
    if (GameFormat.of(file) != GameFormat.PGN) {
      throw new SavedGameException(file + ": only a .pgn file holds several games");
    }
    AtomicFiles.write(file, out -> writeAll(games, out));
  }

  /** Writes any number of games as PGN to a stream, which is flushed and left open. */
  public static void writeAll(Iterator<SavedGame> games, OutputStream out) throws IOException {
    Writer text = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
    PgnWriter.write(games, text);
    text.flush();
  }

  /**
   * Creates or replaces a file, whole or not at all, and waits until it is on the disk. The file's
   * extension picks the {@linkplain GameFormat format}, and its folder must exist.
   */
  public static void write(SavedGame saved, Path file) throws IOException {
    GameFormat format = GameFormat.of(file);
    try {
      AtomicFiles.write(file, out -> encode(saved, format, out));
    } catch (BadInputException e) {
      throw new SavedGameException(file + ": " + e.getMessage());
    }
  }

  /** Writes a game to a stream, which is flushed and left open. */
  public static void write(SavedGame saved, GameFormat format, OutputStream out)
      throws IOException {
    out.write(toBytes(saved, format));
    out.flush();
  }

  /** {@return the bytes of a game's file} */
  public static byte[] toBytes(SavedGame saved, GameFormat format) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      encode(saved, format, bytes);
    } catch (BadInputException e) {
      throw new SavedGameException(e.getMessage());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  /**
   * {@return the text of a game's file}
   *
   * @throws IllegalArgumentException for {@link GameFormat#BSSGF}, which is not text
   */
  public static String toString(SavedGame saved, GameFormat format) {
    checkArgument(format != GameFormat.BSSGF, "BSSGF is binary: use toBytes, or another format");
    return new String(toBytes(saved, format), UTF_8);
  }

  private static void refuseFolder(Path file) {
    if (Files.isDirectory(file)) {
      throw new SavedGameException(file + ": is a folder, not a saved game");
    }
  }

  private static byte[] load(Path file) throws IOException {
    refuseFolder(file);
    if (Files.size(file) > FileLimits.BYTES) {
      throw new SavedGameException(file + ": " + FileLimits.tooLarge().getMessage());
    }
    try (InputStream in = Files.newInputStream(file)) {
      return load(in);
    }
  }

  /** A stream has no size, so the read stops just past the limit. */
  private static byte[] load(InputStream in) throws IOException {
    return ByteStreams.toByteArray(ByteStreams.limit(in, FileLimits.BYTES + 1L));
  }

  private static SavedGame decode(byte[] bytes, String errorPrefix) {
    try {
      return SavedGameReader.of(bytes, errorPrefix).only();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void encode(SavedGame saved, GameFormat format, OutputStream out)
      throws IOException {
    Writer text = new BufferedWriter(new OutputStreamWriter(new Bounded(out), UTF_8));
    switch (format) {
      case RSSGF -> Rssgf.write(new Document(saved.game(), saved.details()), text);
      case BSSGF -> Bssgf.write(new Document(saved.game(), saved.details()), out);
      case TEXT -> TextWriter.write(withoutEvidentResult(saved), text);
      case PGN -> PgnWriter.write(List.of(saved).iterator(), text);
    }
    text.flush();
  }

  /** Left unsaid, such a result stays right when someone adds or removes turns in the text. */
  private static Document withoutEvidentResult(SavedGame saved) {
    ObjectNode details = saved.details().objectNode().setAll(saved.details());
    if (saved.result().equals(GameResult.shownBy(saved.game().position()))) {
      details.remove("result");
    }
    return new Document(saved.game(), details);
  }

  /** Indenting deeply nested extensions can swell a game until it could not be read back. */
  private static final class Bounded extends OutputStream {
    private final OutputStream out;
    private long written;

    Bounded(OutputStream out) {
      this.out = out;
    }

    @Override
    public void write(int oneByte) throws IOException {
      write(new byte[] {(byte) oneByte});
    }

    @Override
    public void write(byte[] bytes, int start, int length) throws IOException {
      written += length;
      if (written > FileLimits.BYTES) {
        throw FileLimits.tooLarge();
      }
      out.write(bytes, start, length);
    }
  }
}
