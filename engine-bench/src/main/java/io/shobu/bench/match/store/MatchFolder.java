package io.shobu.bench.match.store;

import static io.shobu.BadInputException.checkInput;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import io.shobu.BadInputException;
import io.shobu.bench.match.config.MatchConfig;
import io.shobu.bench.match.config.Schedule;
import io.shobu.bench.match.game.PlayedGame;
import io.shobu.bench.match.results.Scoreboard;
import io.shobu.files.AtomicFiles;
import io.shobu.files.FolderLock;
import io.shobu.record.SavedGame;
import io.shobu.record.SavedGameException;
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
public final class MatchFolder implements Closeable {
  private static final int VERSION = 1;
  private static final String MATCH_FILE = "match.json";
  private static final String SUMMARY_FILE = "summary.json";
  private static final String REPORT_FILE = "report.html";

  /**
   * The openings are kept so that the match can go on under a release with another built-in book
   */
  private record MatchFile(int version, StoredConfig plan, List<String> openings) {}

  private final Path root;
  private final Path games;
  private final MatchConfig config;
  private final FolderLock lock;
  private final BitSet savedEarlier;
  private final Schedule schedule;
  private final List<String> openings;
  private boolean extended;

  private MatchFolder(Path root, MatchConfig config, FolderLock lock) throws IOException {
    this.root = root;
    this.games = root.resolve("games");
    this.config = config;
    this.lock = lock;
    // With no game in it there is nothing to mix up, so a mistyped command can be corrected.
    openings = hasGames(root) ? resume() : begin();
    schedule = new Schedule(config, openings);
    savedEarlier = listGames();
    AtomicFiles.deleteDrafts(games);
  }

  /** Makes the folder, or opens it if it holds this very match. */
  public static MatchFolder open(Path root, MatchConfig config) throws IOException {
    checkInput(!Files.exists(root) || Files.isDirectory(root), "%s is not a folder", root);
    checkInput(
        Files.exists(root.resolve(MATCH_FILE)) || !holdsOutput(root),
        "%s holds games or reports but no %s, so it cannot be resumed: choose another folder",
        root,
        MATCH_FILE);
    FolderLock lock = FolderLock.take(root);
    try {
      return new MatchFolder(root, config, lock);
    } catch (IOException | RuntimeException e) {
      lock.close();
      throw e;
    }
  }

  public Schedule schedule() {
    return schedule;
  }

  /** The indexes of the games that earlier runs left. */
  public int[] savedEarlier() {
    return savedEarlier.stream().toArray();
  }

  /** Stores a greater count of pairs. Call it once the saved games have been found to be sound. */
  public void saveExtension() throws IOException {
    if (extended) {
      writeMatchFile(openings);
    }
  }

  /** The game as its file has it. */
  public SavedGame asSaved(PlayedGame game) {
    return GameNotes.save(game, config);
  }

  public void write(PlayedGame game) throws IOException {
    SavedGames.write(asSaved(game), gameFile(game.pairing().index()));
  }

  public PlayedGame read(int index) throws IOException {
    Path file = gameFile(index);
    String advice = "; remove it to play that game again";
    try {
      return GameNotes.load(SavedGames.read(file), schedule.pairing(index), config);
    } catch (SavedGameException namesTheFile) {
      throw new BadInputException(namesTheFile.getMessage() + advice, namesTheFile);
    } catch (IllegalArgumentException e) {
      throw new BadInputException(file + ": " + e.getMessage() + advice, e);
    }
  }

  public void writeSummary(Scoreboard board) throws IOException {
    Json.write(root.resolve(SUMMARY_FILE), Summary.of(board));
  }

  public Path reportFile() {
    return root.resolve(REPORT_FILE);
  }

  @Override
  public void close() throws IOException {
    lock.close();
  }

  private List<String> begin() throws IOException {
    Path file = root.resolve(MATCH_FILE);
    if (Files.exists(file)) {
      JsonNode unused = readMatchFile();
    }
    List<String> chosen = withMoreOpenings(List.of());
    writeMatchFile(chosen);
    Files.createDirectories(games);
    return chosen;
  }

  /** Adds the book's next openings that are not used yet, up to one for each round. */
  private List<String> withMoreOpenings(List<String> used) {
    Multiset<String> toSkip = HashMultiset.create(used);
    List<String> all = new ArrayList<>(used);
    for (Position position : config.book().shuffled(config.seed())) {
      if (all.size() < config.pairs() && !toSkip.remove(position.toString())) {
        all.add(position.toString());
      }
    }
    return all;
  }

  private void writeMatchFile(List<String> inOrder) throws IOException {
    Json.write(root.resolve(MATCH_FILE), new MatchFile(VERSION, StoredConfig.of(config), inOrder));
  }

  private List<String> resume() throws IOException {
    JsonNode json = readMatchFile();
    if (json.path("plan") instanceof ObjectNode plan
        && config.book().endsWith(plan.path("openings").asText())) {
      // The match goes on with the openings that it has stored.
      plan.put("openings", config.book().fingerprint());
    }
    Optional<String> difference = StoredConfig.of(config).differenceFrom(json.path("plan"));
    checkInput(
        difference.isEmpty(),
        "%s holds a different match: %s. Repeat its settings to resume it, or choose another folder",
        root,
        difference.orElse(""));
    List<String> stored = new ArrayList<>();
    try {
      json.path("openings").forEach(sfen -> stored.add(Position.parse(sfen.asText()).toString()));
    } catch (IllegalArgumentException e) {
      throw new BadInputException(root.resolve(MATCH_FILE) + " is damaged: " + e.getMessage(), e);
    }
    int pairs = json.path("plan").path("pairs").asInt();
    extended = config.pairs() > pairs;
    // Once the openings have been used again, a longer list would change those of saved games.
    return extended && stored.size() >= pairs ? withMoreOpenings(stored) : stored;
  }

  private JsonNode readMatchFile() throws IOException {
    Path file = root.resolve(MATCH_FILE);
    JsonNode json;
    try {
      json = Json.MAPPER.readTree(Files.readAllBytes(file));
    } catch (JacksonException e) {
      throw new BadInputException(file + " is damaged: " + e.getOriginalMessage(), e);
    }
    int version = json.path("version").asInt();
    checkInput(
        version <= VERSION, "%s is of version %s, which needs a newer release", file, version);
    checkInput(
        version == VERSION && json.path("plan").isObject() && !json.path("openings").isEmpty(),
        "%s does not describe a match: choose another folder",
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
          checkInput(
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
}
