package io.shobu.play.game;

import static io.shobu.BadInputException.checkInput;

import com.fasterxml.jackson.databind.JsonNode;
import io.shobu.protocol.json.Json;
import io.shobu.record.GameFormat;
import io.shobu.record.SavedGame;
import io.shobu.record.SavedGames;
import io.shobu.rules.Side;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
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

  private static final String SUFFIX = GameFormat.RSSGF.extension();
  private static final Pattern ID =
      Pattern.compile("([0-9]{8}-[0-9]{6}-[0-9]{3})-(streak|practice)");
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuuMMdd-HHmmss-SSS", Locale.ROOT).withZone(ZoneOffset.UTC);

  /** The SSGF extension that says who played. */
  private static final String EXTENSION = "io.shobu.play";

  private static final int VERSION = 1;

  private final Path folder;

  private record Players(int version, int level, Side side) {
    GameSession playing(SavedGame saved) {
      checkInput(
          version <= VERSION,
          "it is version %s, from a later Shobu Engine; upgrade to open it",
          version);
      return GameSession.against(
          saved, Json.inRange("level", level, GameSession.TWO_PEOPLE, Integer.MAX_VALUE), side);
    }
  }

  /** Some of the games, newest first. {@code total} counts them all. */
  public record Page(int total, int offset, int size, List<Entry> games) {}

  /**
   * One game of the list. A file that cannot be read has an {@code error} in place of a summary.
   */
  record Entry(String id, String source, @Nullable Summary summary, @Nullable String error) {}

  record Summary(long finished, int level, Side side, int length, @Nullable OutcomeView outcome) {}

  public GameArchive(Path folder) {
    this.folder = folder;
  }

  /** Makes the folder. Returns false if it was there already. */
  public boolean create() throws IOException {
    if (Files.isDirectory(folder)) {
      return false;
    }
    Files.createDirectory(folder);
    return true;
  }

  /** Keeps a game of the streak or of practice, and returns its id. */
  synchronized String add(GameSession session, String source, Instant finished) throws IOException {
    create();
    Instant time = finished.truncatedTo(ChronoUnit.MILLIS);
    while (Files.exists(folder.resolve(idOf(time, source) + SUFFIX))) {
      time = time.plusMillis(1);
    }
    JsonNode players =
        Json.MAPPER.valueToTree(new Players(VERSION, session.level(), session.side()));
    String id = idOf(time, source);
    SavedGames.write(
        session.saved().toBuilder().timestamp(time).extension(EXTENSION, players).build(),
        folder.resolve(id + SUFFIX));
    return id;
  }

  /** The games from an offset on, or the last page if there are no longer so many. */
  public Page page(int offset) throws IOException {
    create();
    List<Matcher> ids;
    try (Stream<Path> files = Files.list(folder)) {
      ids =
          files
              .map(file -> file.getFileName().toString())
              .filter(name -> name.endsWith(SUFFIX))
              .sorted(Comparator.reverseOrder())
              .map(name -> ID.matcher(name.substring(0, name.length() - SUFFIX.length())))
              .filter(Matcher::matches)
              .toList();
    }
    int first = offset < ids.size() ? offset : Math.max(0, ids.size() - 1) / PAGE_SIZE * PAGE_SIZE;
    return new Page(
        ids.size(),
        first,
        PAGE_SIZE,
        ids.stream().skip(first).limit(PAGE_SIZE).map(this::entry).toList());
  }

  /** The game, with the rival and the side that it was played with. */
  public GameSession read(String id) throws IOException {
    SavedGame saved = SavedGames.read(file(id));
    return saved
        .extension(EXTENSION)
        .filter(JsonNode::isObject)
        .map(json -> Json.bind(json, Players.class).playing(saved))
        .orElseGet(() -> GameSession.opened(saved));
  }

  /** The file of a game. */
  public Path file(String id) {
    if (!ID.matcher(id).matches() || Files.notExists(folder.resolve(id + SUFFIX))) {
      throw new RefusedException(
          RefusedException.NOT_FOUND, "there is no such game; it may have been deleted");
    }
    return folder.resolve(id + SUFFIX);
  }

  public void delete(String id) throws IOException {
    Files.delete(file(id));
  }

  private Entry entry(Matcher id) {
    try {
      long finished = TIME.parse(id.group(1), Instant::from).toEpochMilli();
      GameSession game = read(id.group());
      Summary summary =
          new Summary(
              finished,
              game.level(),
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
