package io.shobu.bench.match.store;

import static io.shobu.BadInputException.checkInput;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.shobu.BadInputException;
import io.shobu.bench.match.config.MatchConfig;
import io.shobu.bench.match.config.OpeningOrder;
import io.shobu.bench.match.config.Schedule;
import io.shobu.bench.match.game.EngineConfig;
import io.shobu.bench.match.game.Pairing;
import io.shobu.bench.match.game.PlayedGame;
import io.shobu.bench.match.results.Scoreboard;
import io.shobu.files.AtomicFiles;
import io.shobu.files.FolderLock;
import io.shobu.protocol.json.Json;
import io.shobu.record.SavedGame;
import io.shobu.record.SavedGameException;
import io.shobu.record.SavedGames;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A match on disk, held by one run at a time. {@code match.json} says which match it is, and {@code
 * games/} holds all that has happened in it; the summary and the report are made from those.
 */
public final class MatchFolder implements Closeable {
  private static final String SUMMARY_FILE = "summary.json";
  private static final String REPORT_FILE = "report.html";

  private final Path root;
  private final Path games;
  private final MatchConfig config;
  private final FolderLock lock;
  private final BitSet savedEarlier;
  private final Schedule schedule;
  private final Identities identities;
  private final int playedRounds;

  private MatchFolder(Path root, MatchConfig config, FolderLock lock) throws IOException {
    this.root = root;
    this.games = root.resolve("games");
    this.config = config;
    this.lock = lock;
    // With no game in it there is nothing to mix up, so a mistyped command can be corrected.
    Optional<MatchFile> earlier =
        Files.exists(root.resolve(MatchFile.NAME))
            ? Optional.of(MatchFile.read(root))
            : Optional.empty();
    earlier = hasGames(root) ? earlier : Optional.empty();
    earlier.ifPresent(file -> checkIsThisMatch(file.plan()));
    schedule =
        new Schedule(config, new OpeningOrder(earlier.map(MatchFile::openings).orElse(List.of())));
    Files.createDirectories(games);
    savedEarlier = listGames();
    playedRounds = savedEarlier.stream().map(schedule::round).max().orElse(-1) + 1;
    schedule.openings().addUnused(config, playedRounds);
    identities =
        new Identities(
            earlier.map(MatchFile::played).orElse(Map.of()),
            enginesIn(savedEarlier.stream()).stream().map(EngineConfig::name).collect(toSet()),
            config.run().mixed());
    AtomicFiles.deleteDrafts(games);
  }

  /** Makes the folder, or opens it if it holds this very match. */
  public static MatchFolder open(Path root, MatchConfig config) throws IOException {
    checkInput(!Files.exists(root) || Files.isDirectory(root), "%s is not a folder", root);
    checkInput(
        Files.exists(root.resolve(MatchFile.NAME)) || !holdsOutput(root),
        "%s holds games or reports but no %s, so it cannot be resumed: choose another folder",
        root,
        MatchFile.NAME);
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

  /** Stores this run's settings. Call it once the saved games have been found to be sound. */
  public void begin(Scoreboard board) throws IOException {
    if (!board.isFinished()) {
      identities.checkFiles(
          enginesIn(IntStream.range(0, schedule.games()).filter(index -> !board.has(index))));
    }
    writeMatchFile();
  }

  /** Records who plays as an engine, or refuses one that has changed. */
  public void started(int engine, String idName) throws IOException {
    if (identities.started(config.name(engine), idName)) {
      writeMatchFile();
    }
  }

  /** A game that is about to be played. Its opening is stored first, if it is a fresh one. */
  public Pairing deal(int index) throws IOException {
    int round = schedule.round(index);
    while (config.makesFreshOpenings()
        && round >= Math.max(playedRounds, schedule.openings().size())) {
      schedule.openings().addFresh(config.seed(), playedRounds);
      writeMatchFile();
    }
    return schedule.pairing(index);
  }

  /** The game as its file has it. */
  public SavedGame asSaved(PlayedGame game) {
    return GameNotes.save(game, config);
  }

  public void write(PlayedGame game) throws IOException {
    StderrFiles.add(root, game, config.engines());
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

  private void writeMatchFile() throws IOException {
    new MatchFile(
            MatchFile.VERSION,
            Json.MAPPER.valueToTree(StoredConfig.of(config)),
            schedule.openings().list(),
            identities.stored())
        .write(root);
  }

  private void checkIsThisMatch(ObjectNode plan) {
    if (config.openings().endsWith(plan.path("openings").asText())) {
      // The match goes on with the openings that it has stored.
      plan.put("openings", config.openings().fingerprint());
    }
    Optional<String> difference = StoredConfig.of(config).differenceFrom(plan);
    checkInput(
        difference.isEmpty(),
        "%s holds a different match: %s. Repeat its settings to resume it, or choose another folder",
        root,
        difference.orElse(""));
  }

  private List<EngineConfig> enginesIn(IntStream indexes) {
    BitSet engines = new BitSet();
    indexes
        .mapToObj(schedule::matchup)
        .forEach(
            matchup -> {
              engines.set(matchup.first());
              engines.set(matchup.second());
            });
    return engines.stream().mapToObj(config.engines()::get).toList();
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
