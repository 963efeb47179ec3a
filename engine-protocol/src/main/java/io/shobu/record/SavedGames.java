package io.shobu.record;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.io.ByteStreams;
import io.shobu.protocol.io.AtomicFiles;
import io.shobu.protocol.io.AtomicFiles.Durability;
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

/** Reads saved games of any format, told by content, and writes them. */
public final class SavedGames {
  private SavedGames() {}

  /**
   * Reads a game and checks every turn.
   *
   * @throws SavedGameException with the file, the place and the reason, if it is not a legal game
   */
  public static SavedGame read(Path file) throws IOException {
    return read(load(file), file.toString());
  }

  /**
   * Reads a game and checks every turn.
   *
   * @param name what errors should call the bytes
   * @throws SavedGameException with the name, the place and the reason, if it is not a legal game
   */
  public static SavedGame read(byte[] bytes, String name) {
    try {
      return decode(bytes);
    } catch (SavedGameException | FormatException | CharConversionException e) {
      throw new SavedGameException(name + ": " + e.getMessage());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Writes a game whole or not at all, in the format of the file's extension, and syncs it. */
  public static void write(SavedGame saved, Path file) throws IOException {
    write(saved, file, Durability.SYNCED);
  }

  /** Writes a game whole or not at all, in the format of the file's extension. */
  public static void write(SavedGame saved, Path file, Durability durability) throws IOException {
    GameFormat format = GameFormat.of(file);
    try {
      AtomicFiles.write(file, out -> encode(saved, format, out), durability);
    } catch (FormatException e) {
      throw new SavedGameException(file + ": " + e.getMessage());
    }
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

  private static byte[] load(Path file) throws IOException {
    if (Files.isDirectory(file)) {
      throw new SavedGameException(file + ": is a folder, not a saved game");
    }
    if (Files.size(file) > FileLimits.BYTES) {
      throw new SavedGameException(file + ": " + FileLimits.tooLarge().getMessage());
    }
    // A pipe has no size, so the read is bounded too.
    try (InputStream in = Files.newInputStream(file)) {
      return ByteStreams.toByteArray(ByteStreams.limit(in, FileLimits.BYTES + 1L));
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
    Document text = TextReader.read(TextInput.reader(bytes));
    if (!text.details().has("result")) {
      SavedGame.putResult(text.details(), GameResult.shownBy(text.game().position()));
    }
    return of(text);
  }

  private static SavedGame of(Document document) {
    return new SavedGame(document.game(), document.details());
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
