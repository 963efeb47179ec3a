package io.shobu.bench.match.config;

import static io.shobu.BadInputException.checkInput;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ImmutableList;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import com.google.common.primitives.Ints;
import io.shobu.BadInputException;
import io.shobu.bench.text.BundledText;
import io.shobu.record.text.BookReader;
import io.shobu.record.text.TextInput;
import io.shobu.rules.Position;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/**
 * Positions to start games from. A book's file has one opening a line: a position, turns, or both,
 * perhaps with a name in front. It is immutable.
 */
public final class OpeningBook {
  private static final int MAX_MEBIBYTES = 32;
  private static final int MAX_TURNS_PLAYED = 1_000_000;

  private final ImmutableList<Position> positions;
  private final ImmutableList<String> notices;
  private final boolean builtIn;

  private OpeningBook(
      ImmutableList<Position> positions, ImmutableList<String> notices, boolean builtIn) {
    this.positions = positions;
    this.notices = notices;
    this.builtIn = builtIn;
  }

  /** {@return the built-in book: level positions, two to four turns from the start} */
  public static OpeningBook standard() {
    String text = BundledText.read(OpeningBook.class, "openings.sfen");
    try {
      return parse(new StringReader(text), "the built-in book", true);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Reads a book.
   *
   * @throws BadInputException with the line and the cause, if it is not a book
   */
  public static OpeningBook read(Path file) throws IOException {
    checkInput(!Files.isDirectory(file), "%s is a folder, not a file of openings", file);
    byte[] bytes;
    try (InputStream in = Files.newInputStream(file)) {
      bytes = in.readNBytes((MAX_MEBIBYTES << 20) + 1);
    }
    checkInput(
        bytes.length <= MAX_MEBIBYTES << 20, "%s is larger than %s MiB", file, MAX_MEBIBYTES);
    try {
      return parse(TextInput.reader(bytes), file.toString(), false);
    } catch (CharConversionException e) {
      throw new BadInputException(file + " is not a text file", e);
    }
  }

  /** {@return what reading had to assume, such as which lines are a title} */
  public ImmutableList<String> notices() {
    return notices;
  }

  /** {@return the positions in the file's order; there is at least one, and none is a lost game} */
  public ImmutableList<Position> positions() {
    return positions;
  }

  /** {@return the positions in an order that depends on the seed alone} */
  public ImmutableList<Position> shuffled(long seed) {
    List<Position> order = new ArrayList<>(positions);
    Collections.shuffle(order, new Random(seed));
    return ImmutableList.copyOf(order);
  }

  /** Tells books apart by their positions, wherever and however they are saved. */
  public String fingerprint() {
    if (builtIn) {
      return "built-in";
    }
    return fingerprintOf(positions);
  }

  /**
   * Whether a stored fingerprint is that of this book without some of its first openings. The first
   * release took those for a title if they were turns, and its matches must still resume.
   */
  public boolean endsWith(String fingerprint) {
    Integer count = Ints.tryParse(fingerprint.replaceFirst(" .*", ""));
    return count != null
        && count > 0
        && count < positions.size()
        && fingerprintOf(positions.subList(positions.size() - count, positions.size()))
            .equals(fingerprint);
  }

  private static String fingerprintOf(List<Position> positions) {
    Hasher hasher = Hashing.sha256().newHasher();
    positions.forEach(position -> hasher.putString(position + "\n", UTF_8));
    return positions.size() + " positions, SHA-256 " + hasher.hash();
  }

  private static OpeningBook parse(Reader text, String source, boolean builtIn) throws IOException {
    List<Position> positions = new ArrayList<>();
    ImmutableList<String> notices;
    try {
      notices = BookReader.read(text, opening -> positions.add(checkOpening(opening.position())));
    } catch (BadInputException e) {
      throw new BadInputException(source + ", " + e.getMessage(), e);
    }
    checkInput(
        !positions.isEmpty(),
        "%s holds no openings: write one a line, as a position, turns, or both",
        source);
    return new OpeningBook(ImmutableList.copyOf(positions), notices, builtIn);
  }

  private static Position checkOpening(Position position) {
    checkInput(
        position.outcome().isEmpty(),
        "the game is already over (%s)",
        position.outcome().orElse(null));
    checkInput(
        position.turnsPlayed() <= MAX_TURNS_PLAYED,
        "an opening's turn counter can be at most %s",
        MAX_TURNS_PLAYED);
    return position;
  }
}
