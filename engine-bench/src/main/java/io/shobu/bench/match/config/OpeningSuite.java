package io.shobu.bench.match.config;

import static io.shobu.BadInputException.checkInput;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import com.google.common.io.CharStreams;
import com.google.common.primitives.Ints;
import io.shobu.BadInputException;
import io.shobu.bench.text.BundledText;
import io.shobu.record.text.OpeningReader;
import io.shobu.record.text.TextInput;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Positions to start games from. A file has one opening a line: a position, turns, or both, perhaps
 * with a name in front. It is immutable.
 */
public final class OpeningSuite {
  /**
   * An opening as its file gives it.
   *
   * @param name empty if it has none
   * @param game its first position and any turns
   */
  public record Opening(String name, Game game) {
    /** {@return its turns, with spaces between them} */
    public String turns() {
      return game.turns().stream().map(Object::toString).collect(joining(" "));
    }
  }

  public static final String BUILT_IN = "built-in";

  private static final int MAX_MEBIBYTES = 32;
  private static final int MAX_TURNS_PLAYED = 1_000_000;

  private final ImmutableList<Position> positions;
  private final ImmutableList<String> notices;
  private final String fingerprint;
  private final Map<String, Opening> bySfen = new HashMap<>();

  private OpeningSuite(
      List<Opening> openings, ImmutableList<String> notices, @Nullable String fingerprint) {
    this.positions =
        ImmutableList.copyOf(Lists.transform(openings, each -> each.game().position()));
    this.notices = notices;
    this.fingerprint = fingerprint == null ? fingerprintOf(positions) : fingerprint;
    openings.stream()
        .filter(opening -> !opening.name().isEmpty() || opening.game().length() > 0)
        .forEach(opening -> bySfen.putIfAbsent(opening.game().position().toString(), opening));
  }

  /** {@return the built-in openings: level positions, two to four turns from the start} */
  public static OpeningSuite standard() {
    String text = BundledText.read(OpeningSuite.class, "openings.sfen");
    return parse(text, ImmutableList.of(), "the built-in openings", true);
  }

  /**
   * Reads a file of openings.
   *
   * @throws BadInputException with the line and the cause, if it is no such file
   */
  public static OpeningSuite read(Path file) throws IOException {
    checkInput(!Files.isDirectory(file), "%s is a folder, not a file of openings", file);
    byte[] bytes;
    try (InputStream in = Files.newInputStream(file)) {
      bytes = in.readNBytes((MAX_MEBIBYTES << 20) + 1);
    }
    checkInput(
        bytes.length <= MAX_MEBIBYTES << 20, "%s is larger than %s MiB", file, MAX_MEBIBYTES);
    TextInput input = TextInput.of(bytes);
    return parse(CharStreams.toString(input.text()), input.notices(), file.toString(), false);
  }

  /** {@return those openings of a suite that a match's folder holds} */
  public static OpeningSuite stored(List<Opening> openings, String fingerprint) {
    return new OpeningSuite(openings, ImmutableList.of(), fingerprint);
  }

  /** {@return the opening that leads to a position, if it has a name or turns} */
  public Optional<Opening> named(String sfen) {
    return Optional.ofNullable(bySfen.get(sfen));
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

  /** Tells suites apart by their positions, wherever and however they are saved. */
  public String fingerprint() {
    return fingerprint;
  }

  public boolean isBuiltIn() {
    return fingerprint.equals(BUILT_IN);
  }

  /**
   * Whether a stored fingerprint is that of this suite without some of its first openings. The
   * first release took those for a title if they were turns, and its matches must still resume.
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

  private static OpeningSuite parse(
      String text, List<String> noticesOnFile, String source, boolean builtIn) {
    List<Opening> openings = new ArrayList<>();
    ImmutableList.Builder<String> notices = ImmutableList.<String>builder().addAll(noticesOnFile);
    try {
      notices.addAll(
          OpeningReader.read(text, (name, game) -> openings.add(checkOpening(name, game))));
    } catch (BadInputException e) {
      throw new BadInputException(source + ", " + e.getMessage(), e);
    }
    checkInput(
        !openings.isEmpty(),
        "%s holds no openings: write one a line, as a position, turns, or both",
        source);
    return new OpeningSuite(openings, notices.build(), builtIn ? BUILT_IN : null);
  }

  private static Opening checkOpening(String name, Game game) {
    Position position = game.position();
    checkInput(
        position.outcome().isEmpty(),
        "the game is already over (%s)",
        position.outcome().orElse(null));
    checkInput(
        position.turnsPlayed() <= MAX_TURNS_PLAYED,
        "an opening's turn counter can be at most %s",
        MAX_TURNS_PLAYED);
    return new Opening(name, game);
  }
}
