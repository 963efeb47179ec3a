package io.shobu.play.game;

import io.shobu.record.GameFormat;
import io.shobu.record.SavedGames;
import io.shobu.rules.Side;
import io.shobu.rules.Turn;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The finished games, each a saved game in one folder. A file's name starts with its time, so a
 * page of the list needs no index and reads only its own files. Thread-safe.
 */
public final class GameArchive {
  static final int PAGE_SIZE = 20;

  /** Far more than any game that the page has played or opened. */
  private static final int MAX_SEARCHED_BYTES = 16 << 20;

  private static final String SUFFIX = GameFormat.RSSGF.extension();
  private static final Pattern ID =
      Pattern.compile("([0-9]{8}-[0-9]{6}-[0-9]{3})-(streak|practice)");
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuuMMdd-HHmmss-SSS", Locale.ROOT).withZone(ZoneOffset.UTC);

  private final Path folder;

  /** Some of the games, newest first. {@code total} counts them all. */
  public record Page(int total, int offset, int size, List<Entry> games) {}

  /**
   * One game of the list. A file that cannot be read has an {@code error} in place of a summary.
   */
  record Entry(String id, String source, @Nullable Summary summary, @Nullable String error) {}

  record Summary(
      long finished,
      int level,
      @Nullable Integer elo,
      Side side,
      int length,
      @Nullable OutcomeView outcome) {}

  public GameArchive(Path folder) {
    this.folder = folder;
  }

  /** Makes the folder. Returns false if it was there already. */
  public boolean create() throws IOException {
    if (Files.isDirectory(folder)) {
      return false;
    }
    Files.createDirectories(folder);
    return true;
  }

  /** The games that were deleted from here, which are in a folder within this one. */
  public GameArchive deleted() {
    return new GameArchive(folder.resolve("deleted"));
  }

  /** Keeps a game of the streak or of practice, and returns its id. */
  synchronized String add(GameState state, String source, Instant finished) throws IOException {
    create();
    Instant time = finished.truncatedTo(ChronoUnit.MILLIS);
    while (Files.exists(pathOf(idOf(time, source)))) {
      time = time.plusMillis(1);
    }
    String id = idOf(time, source);
    SavedGames.write(PlayExtension.addTo(state).timestamp(time).build(), pathOf(id));
    return id;
  }

  /** The games from an offset on, or the last page if there are no longer so many. */
  public Page page(int offset) throws IOException {
    List<MatchResult> ids = ids();
    int first = offset < ids.size() ? offset : Math.max(0, ids.size() - 1) / PAGE_SIZE * PAGE_SIZE;
    return new Page(
        ids.size(),
        first,
        PAGE_SIZE,
        ids.stream().skip(first).limit(PAGE_SIZE).map(this::entry).toList());
  }

  /** The readable ones of a source's last games, newest first. Each is read when it is reached. */
  Stream<GameSession> latest(String source, int count) throws IOException {
    return ids().stream()
        .filter(id -> id.group(2).equals(source))
        .limit(count)
        .flatMap(id -> readIfItHas(id.group(), "").stream());
  }

  /** Whether a game is here already. Only the files that mention its last turn are parsed. */
  boolean has(GameSession game) throws IOException {
    String lastTurn = game.game().lastTurn().map(Turn::toString).orElse("");
    return ids().stream()
        .flatMap(id -> readIfItHas(id.group(), lastTurn).stream())
        .anyMatch(game::repeats);
  }

  /** The game, with the rival and the side that it was played with. */
  public GameSession read(String id) throws IOException {
    return PlayExtension.sessionOf(SavedGames.read(file(id)));
  }

  /** The file of a game. */
  public Path file(String id) {
    if (!ID.matcher(id).matches() || Files.notExists(pathOf(id))) {
      throw new RefusedException(
          RefusedException.NOT_FOUND, "there is no such game; it may have been deleted");
    }
    return pathOf(id);
  }

  /** Moves a game among the {@link #deleted} ones. */
  public synchronized void delete(String id) throws IOException {
    Path file = file(id);
    deleted().create();
    Files.move(file, deleted().pathOf(id), StandardCopyOption.REPLACE_EXISTING);
  }

  /** Brings back a deleted game. */
  public synchronized void restore(String id) throws IOException {
    Path file = deleted().file(id);
    if (Files.exists(pathOf(id))) {
      throw RefusedException.conflict("that game is in the list already");
    }
    Files.move(file, pathOf(id));
  }

  /** Newest first. */
  private List<MatchResult> ids() throws IOException {
    create();
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .map(file -> file.getFileName().toString())
          .filter(name -> name.endsWith(SUFFIX))
          .sorted(Comparator.reverseOrder())
          .map(name -> ID.matcher(name.substring(0, name.length() - SUFFIX.length())))
          .filter(Matcher::matches)
          .map(Matcher::toMatchResult)
          .toList();
    }
  }

  private Optional<GameSession> readIfItHas(String id, String text) {
    try {
      boolean has =
          Files.size(file(id)) <= MAX_SEARCHED_BYTES && Files.readString(file(id)).contains(text);
      return has ? Optional.of(read(id)) : Optional.empty();
    } catch (IOException | IllegalArgumentException | RefusedException unreadable) {
      return Optional.empty(); // The list says why.
    }
  }

  private Path pathOf(String id) {
    return folder.resolve(id + SUFFIX);
  }

  private Entry entry(MatchResult id) {
    try {
      long finished = TIME.parse(id.group(1), Instant::from).toEpochMilli();
      GameSession game = read(id.group());
      Summary summary =
          new Summary(
              finished,
              game.level(),
              game.elo(),
              game.side(),
              game.game().length(),
              game.outcome().orElse(null));
      return new Entry(id.group(), id.group(2), summary, null);
    } catch (IOException | IllegalArgumentException | DateTimeException | RefusedException e) {
      return new Entry(id.group(), id.group(2), null, e.getMessage());
    }
  }

  private static String idOf(Instant time, String source) {
    return TIME.format(time) + "-" + source;
  }
}
