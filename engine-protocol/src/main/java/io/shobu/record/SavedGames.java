package io.shobu.record;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.ImmutableList;
import com.google.common.io.ByteStreams;
import io.shobu.files.AtomicFiles;
import io.shobu.record.ssgf.Bssgf;
import io.shobu.record.ssgf.Document;
import io.shobu.record.ssgf.FileLimits;
import io.shobu.record.ssgf.FormatException;
import io.shobu.record.ssgf.Rssgf;
import io.shobu.record.text.TextInput;
import io.shobu.record.text.TextReader;
import io.shobu.record.text.TextWriter;
import java.io.BufferedWriter;
import java.io.ByteArrayOutputStream;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Reads saved games of any format, which it tells by their content, and writes them. Reading plays
 * and checks every turn. A game that is damaged, illegal or past a limit is a {@link
 * SavedGameException} with the place and the reason. Every method is thread-safe.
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

  /** {@return the game in a string: SSGF as JSON, a text game or a course log} */
  public static SavedGame parse(String text) {
    return decode(text.getBytes(UTF_8), "");
  }

  /**
   * Creates or replaces a file, whole or not at all, and waits until it is on the disk. The file's
   * extension picks the {@linkplain GameFormat format}, and its folder must exist.
   */
  public static void write(SavedGame saved, Path file) throws IOException {
    GameFormat format = GameFormat.of(file);
    try {
      AtomicFiles.write(file, out -> encode(saved, format, out));
    } catch (FormatException e) {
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
    } catch (FormatException e) {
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

  private static byte[] load(Path file) throws IOException {
    if (Files.isDirectory(file)) {
      throw new SavedGameException(file + ": is a folder, not a saved game");
    }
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
      return decode(bytes);
    } catch (SavedGameException | FormatException | CharConversionException e) {
      throw new SavedGameException(errorPrefix + e.getMessage());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static SavedGame decode(byte[] bytes) throws IOException {
    if (bytes.length > FileLimits.BYTES) {
      throw FileLimits.tooLarge();
    }
    if (Bssgf.recognizes(bytes)) {
      return of(Bssgf.read(bytes));
    }
    if (isJson(TextInput.reader(bytes))) {
      return of(Rssgf.read(bytes));
    }
    TextReader.Result result = TextReader.read(TextInput.reader(bytes));
    Document text = result.document();
    if (!text.details().has("result")) {
      SavedGame.putResult(text.details(), GameResult.shownBy(text.game().position()));
    }
    return new SavedGame(text.game(), text.details(), result.notices());
  }

  private static SavedGame of(Document document) {
    return new SavedGame(document.game(), document.details(), ImmutableList.of());
  }

  private static boolean isJson(Reader text) throws IOException {
    char[] buffer = new char[256];
    for (int count = text.read(buffer); count > 0; count = text.read(buffer)) {
      for (int i = 0; i < count; i++) {
        if (!Character.isWhitespace(buffer[i])) {
          return buffer[i] == '{';
        }
      }
    }
    throw new SavedGameException("the file is empty");
  }

  private static void encode(SavedGame saved, GameFormat format, OutputStream out)
      throws IOException {
    Writer text = new BufferedWriter(new OutputStreamWriter(new Bounded(out), UTF_8));
    switch (format) {
      case RSSGF -> Rssgf.write(new Document(saved.game(), saved.details()), text);
      case BSSGF -> Bssgf.write(new Document(saved.game(), saved.details()), out);
      case TEXT -> TextWriter.write(withoutEvidentResult(saved), text);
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
