package io.shobu.bench.match;

import static com.google.common.base.Preconditions.checkArgument;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.shobu.bench.match.play.PlayedGame;
import io.shobu.protocol.io.AtomicFiles.Durability;
import io.shobu.protocol.io.FolderLock;
import io.shobu.record.SavedGames;
import io.shobu.rules.Position;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * A match on disk, held by one run at a time. {@code match.json} says which match it is, and {@code
 * games/} holds all that has happened in it; the summary and the report are made from those.
 */
final class MatchFolder implements Closeable {
  private static final int VERSION = 1;
  private static final String PLAN_FILE = "match.json";
  private static final String SUMMARY_FILE = "summary.json";
  private static final String REPORT_FILE = "report.html";

  private final Path root;
  private final Path games;
  private final Plan plan;
  private final FolderLock lock;
  private final BitSet savedEarlier;
  private final Schedule schedule;

  private MatchFolder(Path root, Plan plan, FolderLock lock) throws IOException {
    this.root = root;
    this.games = root.resolve("games");
    this.plan = plan;
    this.lock = lock;
    // With no game in it there is nothing to mix up, so a mistyped command can be corrected.
    schedule = new Schedule(plan, hasGames(root) ? resume() : begin());
    savedEarlier = listGames();
    deleteDrafts(root);
    deleteDrafts(games);
  }

  /** Makes the folder, or opens it if it holds this very match. */
  static MatchFolder open(Path root, Plan plan) throws IOException {
    checkArgument(!Files.exists(root) || Files.isDirectory(root), "%s is not a folder", root);
    checkArgument(
        Files.exists(root.resolve(PLAN_FILE)) || !holdsOutput(root),
        "%s holds games or reports but no %s, so it cannot be resumed: choose another --out",
        root,
        PLAN_FILE);
    FolderLock lock = FolderLock.take(root, "a match that is still running");
    try {
      return new MatchFolder(root, plan, lock);
    } catch (IOException | RuntimeException e) {
      lock.close();
      throw e;
    }
  }

  Schedule schedule() {
    return schedule;
  }

  /** The indexes of the games that earlier runs left. */
  int[] savedEarlier() {
    return savedEarlier.stream().toArray();
  }

  void write(PlayedGame game) throws IOException {
    SavedGames.write(
        GameJson.save(game, plan), gameFile(game.fixture().index()), Durability.SYNCED);
  }

  PlayedGame read(int index) throws IOException {
    Path file = gameFile(index);
    try {
      return GameJson.load(SavedGames.read(file), schedule.fixture(index), plan);
    } catch (IllegalArgumentException e) {
      String cause = String.valueOf(e.getMessage());
      String named = cause.contains(file.toString()) ? cause : file + ": " + cause;
      throw new IllegalArgumentException(named + "; remove it to play that game again", e);
    }
  }

  Path summaryFile() {
    return root.resolve(SUMMARY_FILE);
  }

  Path reportFile() {
    return root.resolve(REPORT_FILE);
  }

  @Override
  public void close() throws IOException {
    lock.close();
  }

  private List<String> begin() throws IOException {
    Path file = root.resolve(PLAN_FILE);
    if (Files.exists(file)) {
      JsonNode unused = readPlanFile();
    }
    List<String> openings =
        plan.book().shuffled(plan.seed()).stream()
            .limit(plan.pairs())
            .map(Position::toString)
            .toList();
    ObjectNode json = Json.object().put("version", VERSION);
    json.set("plan", PlanJson.of(plan));
    // Kept here, so that the match can go on under a release with another built-in book.
    openings.forEach(json.putArray("openings")::add);
    Json.write(file, json);
    Files.createDirectories(games);
    return openings;
  }

  private List<String> resume() throws IOException {
    JsonNode json = readPlanFile();
    Optional<String> difference = PlanJson.difference(json.path("plan"), plan);
    checkArgument(
        difference.isEmpty(),
        "%s holds a different match: %s. Repeat its command to resume it, or choose another --out",
        root,
        difference.orElse(""));
    List<String> openings = new ArrayList<>();
    try {
      json.path("openings").forEach(sfen -> openings.add(Position.parse(sfen.asText()).toString()));
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          root.resolve(PLAN_FILE) + " is damaged: " + e.getMessage(), e);
    }
    return openings;
  }

  private JsonNode readPlanFile() throws IOException {
    Path file = root.resolve(PLAN_FILE);
    JsonNode json;
    try {
      json = Json.read(file);
    } catch (JacksonException e) {
      throw new IllegalArgumentException(file + " is damaged: " + e.getOriginalMessage(), e);
    }
    int version = json.path("version").asInt();
    checkArgument(
        version <= VERSION, "%s is of version %s, which needs a newer release", file, version);
    checkArgument(
        version == VERSION && json.path("plan").isObject() && !json.path("openings").isEmpty(),
        "%s does not describe a match: choose another --out",
        file);
    return json;
  }

  private BitSet listGames() throws IOException {
    BitSet saved = new BitSet();
    try (DirectoryStream<Path> files = Files.newDirectoryStream(games, "[0-9]*.rssgf")) {
      for (Path file : files) {
        String name = file.getFileName().toString();
        if (name.matches("[0-9]{6,8}\\.rssgf")) {
          int number = Integer.parseInt(name.substring(0, name.indexOf('.')));
          checkArgument(
              number >= 1 && number <= schedule.games(), "%s is not a game of this match", file);
          saved.set(number - 1);
        }
      }
    }
    return saved;
  }

  private Path gameFile(int index) {
    return games.resolve(String.format(Locale.ROOT, "%06d.rssgf", index + 1));
  }

  private static boolean holdsOutput(Path root) throws IOException {
    return hasGames(root)
        || Files.exists(root.resolve(SUMMARY_FILE))
        || Files.exists(root.resolve(REPORT_FILE));
  }

  private static boolean hasGames(Path root) throws IOException {
    if (!Files.isDirectory(root.resolve("games"))) {
      return false;
    }
    try (DirectoryStream<Path> files = Files.newDirectoryStream(root.resolve("games"), "*.rssgf")) {
      return files.iterator().hasNext();
    }
  }

  /** Removes what a run that was killed in mid-write left. */
  private static void deleteDrafts(Path folder) throws IOException {
    try (DirectoryStream<Path> drafts = Files.newDirectoryStream(folder, ".shobu-*.tmp")) {
      for (Path draft : drafts) {
        Files.deleteIfExists(draft);
      }
    }
  }
}
