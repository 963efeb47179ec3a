package io.shobu.bench.match.config;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableList;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import io.shobu.bench.text.BundledText;
import io.shobu.protocol.line.LineNotation;
import io.shobu.rules.Position;
import io.shobu.text.Text;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;

/**
 * Positions to start games from. A book's file has one a line, as SFEN or in the line dialect.
 * Blank lines, a title on top, and whatever follows a {@code #}, {@code ;} or comma are ignored.
 */
public final class OpeningBook {
  private static final int MAX_MEBIBYTES = 32;
  private static final int MAX_TURNS_PLAYED = 1_000_000;
  private static final CharMatcher REMARK = CharMatcher.anyOf("#;,");
  private static final CharMatcher QUOTES = CharMatcher.anyOf("\"'");
  private static final Pattern MEANT_AS_POSITION =
      Pattern.compile("(?i)\\||[bw1-4]/[bw1-4]{1,4}/[bw1-4]{1,4}/|[bw_]{12}|^startpos$");

  private final ImmutableList<Position> positions;
  private final boolean builtIn;

  private OpeningBook(ImmutableList<Position> positions, boolean builtIn) {
    this.positions = positions;
    this.builtIn = builtIn;
  }

  /** {@return the built-in book: level positions, two to four turns from the start} */
  public static OpeningBook standard() {
    return new OpeningBook(
        parse(BundledText.read(OpeningBook.class, "openings.sfen"), "the built-in book"), true);
  }

  /**
   * Reads a book.
   *
   * @throws IllegalArgumentException with the line and the cause, if it is not a book
   */
  public static OpeningBook read(Path file) throws IOException {
    checkArgument(!Files.isDirectory(file), "%s is a folder, not a file of openings", file);
    byte[] bytes;
    try (InputStream in = Files.newInputStream(file)) {
      bytes = in.readNBytes((MAX_MEBIBYTES << 20) + 1);
    }
    checkArgument(
        bytes.length <= MAX_MEBIBYTES << 20, "%s is larger than %s MiB", file, MAX_MEBIBYTES);
    // The bytes FE and FF, which begin UTF-16's byte order marks, never occur in UTF-8.
    boolean wide = bytes.length > 0 && Byte.toUnsignedInt(bytes[0]) >= 0xFE;
    return new OpeningBook(parse(new String(bytes, wide ? UTF_16 : UTF_8), file.toString()), false);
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
    Hasher hasher = Hashing.sha256().newHasher();
    positions.forEach(position -> hasher.putString(position + "\n", UTF_8));
    return positions.size() + " positions, SHA-256 " + hasher.hash();
  }

  private static ImmutableList<Position> parse(String text, String source) {
    List<Position> positions = new ArrayList<>();
    Iterator<String> lines = text.lines().iterator();
    for (int number = 1; lines.hasNext(); number++) {
      String line = lines.next();
      int remark = REMARK.indexIn(line);
      String content = QUOTES.trimFrom(Text.trim(remark < 0 ? line : line.substring(0, remark)));
      boolean title = positions.isEmpty() && !MEANT_AS_POSITION.matcher(content).find();
      if (!content.isEmpty() && !title) {
        try {
          positions.add(parseOpening(content));
        } catch (IllegalArgumentException e) {
          throw new IllegalArgumentException(
              source + ", line " + number + ": " + e.getMessage(), e);
        }
      }
    }
    checkArgument(
        !positions.isEmpty(),
        "%s holds no openings: write one position a line, as SFEN or in the line dialect",
        source);
    return ImmutableList.copyOf(positions);
  }

  private static Position parseOpening(String text) {
    Position position =
        LineNotation.looksLikePosition(text)
            ? LineNotation.parsePosition(text)
            : Position.parse(text);
    checkArgument(
        position.outcome().isEmpty(),
        "the game is already over (%s)",
        position.outcome().orElse(null));
    checkArgument(
        position.turnsPlayed() <= MAX_TURNS_PLAYED,
        "an opening's turn counter can be at most %s",
        MAX_TURNS_PLAYED);
    return position;
  }
}
