package io.shobu.bench.match.store;

import static io.shobu.BadInputException.checkInput;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Sets;
import io.shobu.BadInputException;
import io.shobu.bench.match.config.MatchConfig;
import io.shobu.bench.match.config.OpeningOrder;
import io.shobu.bench.match.config.Schedule;
import io.shobu.bench.match.game.EngineConfig;
import io.shobu.bench.match.game.GameSettings;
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
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A match on disk, held by one run at a time. {@code match.json} says which match it is, and {@code
 * games/} holds all that has happened in it; the summary and the report are made from those.
 */
public final class MatchFolder implements Closeable {
  private static final String SUMMARY_FILE = "summary.json";
  private static final String REPORT_FILE = "report.html";
  private static final String STANDINGS_FILE = "standings.csv";
  private static final String PGN_FILE = "games.pgn";
  private static final List<String> RESULTS =
      List.of(SUMMARY_FILE, REPORT_FILE, STANDINGS_FILE, PGN_FILE);

  private final Path root;
  private final GameFolder games;
  private final FolderLock lock;
  private final Roster roster;
  private final MatchConfig config;
  private final Schedule schedule;
  private final BitSet savedEarlier;
  private final BitSet toReplay = new BitSet();
  private final MatchFile.Replay replay;
  private final Identities identities;
  private final int playedRounds;

  private MatchFolder(Path root, MatchConfig asked, FolderLock lock) throws IOException {
    this.root = root;
    this.games = new GameFolder(root.resolve("games"));
    this.lock = lock;
    Optional<MatchFile> stored =
        Files.exists(root.resolve(MatchFile.NAME))
            ? Optional.of(MatchFile.read(root))
            : Optional.empty();
    // With no game in it there is nothing to mix up, so a mistyped command can be corrected.
    Optional<MatchFile> earlier = games.isEmpty() ? Optional.empty() : stored;
    roster =
        earlier.map(file -> Roster.resume(asked, file, root)).orElse(new Roster(asked, List.of()));
    config = roster.config();
    OpeningOrder openings = new OpeningOrder(earlier.map(MatchFile::openings).orElse(List.of()));
    schedule = new Schedule(config, roster.stages(), openings);
    Files.createDirectories(games.folder());
    savedEarlier = games.list(schedule.games());
    playedRounds = savedEarlier.stream().map(schedule::round).max().orElse(-1) + 1;
    openings.addUnused(config, playedRounds);

    replay = replay(earlier.map(MatchFile::replay));
    IntPredicate isReplayed = engine -> replay.engines().contains(config.name(engine));
    savedEarlier.stream()
        .filter(index -> schedule.matchup(index).hasAny(isReplayed))
        .forEach(toReplay::set);
    savedEarlier.andNot(toReplay);
    Set<String> withGames =
        enginesIn(savedEarlier.stream()).stream().map(config::name).collect(toSet());
    earlier.ifPresent(file -> roster.checkUnchanged(file, withGames, root));
    identities =
        new Identities(
            earlier.map(MatchFile::played).orElse(Map.of()), withGames, config.run().mixed());
    AtomicFiles.deleteDrafts(games.folder());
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

  /** The match with everyone who has entered it, in the order of entry. */
  public MatchConfig config() {
    return config;
  }

  public Schedule schedule() {
    return schedule;
  }

  /** The indexes of the games that earlier runs left. */
  public int[] savedEarlier() {
    return savedEarlier.stream().toArray();
  }

  /**
   * Stores this run's settings. Call it once the saved games have been found to be sound.
   *
   * @return the settings for the games that are left
   */
  public GameSettings begin(Scoreboard board) throws IOException {
    Set<Integer> playing =
        board.isFinished()
            ? Set.of()
            : enginesIn(IntStream.range(0, schedule.games()).filter(board::isOpen));
    List<EngineConfig> engines = config.enginesFromHere();
    identities.checkFiles(playing.stream().map(engines::get).toList());
    if (!toReplay.isEmpty()) {
      putGamesApart();
    }
    writeMatchFile(null);
    Set<Integer> all = IntStream.range(0, engines.size()).boxed().collect(toSet());
    return config.settings().with(engines, Sets.difference(all, playing));
  }

  /** Records who plays as an engine, or refuses one that has changed. */
  public void started(int engine, String idName) throws IOException {
    if (identities.started(config.name(engine), idName)) {
      writeMatchFile(null);
    }
  }

  /** A game that is about to be played. Its opening is stored first, if it is a fresh one. */
  public Pairing deal(int index) throws IOException {
    int round = schedule.round(index);
    while (config.makesFreshOpenings()
        && round >= Math.max(playedRounds, schedule.openings().size())) {
      schedule.openings().addFresh(config.seed(), playedRounds);
      writeMatchFile(null);
    }
    return schedule.pairing(index);
  }

  /** The game as its file has it. */
  public SavedGame asSaved(PlayedGame game) {
    return GameNotes.save(game, config);
  }

  public void write(PlayedGame game) throws IOException {
    StderrFiles.add(root, game, config.engines());
    SavedGames.write(asSaved(game), games.file(game.pairing().index()));
  }

  public PlayedGame read(int index) throws IOException {
    Path file = games.file(index);
    String advice = "; remove it to play that game again";
    try {
      return GameNotes.load(SavedGames.read(file), schedule.pairing(index), config);
    } catch (SavedGameException namesTheFile) {
      throw new BadInputException(namesTheFile.getMessage() + advice, namesTheFile);
    } catch (IllegalArgumentException e) {
      throw new BadInputException(file + ": " + e.getMessage() + advice, e);
    }
  }

  /** Reads games as they are asked for. It throws {@link UncheckedIOException}. */
  public Stream<PlayedGame> readAll(IntStream indexes) {
    return indexes.mapToObj(
        index -> {
          try {
            return read(index);
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        });
  }

  public void writeSummary(Scoreboard board) throws IOException {
    Json.write(root.resolve(SUMMARY_FILE), Summary.of(board));
    AtomicFiles.write(root.resolve(STANDINGS_FILE), StandingsCsv.of(board).getBytes(UTF_8));
  }

  /** Writes every game to one file, reading them one at a time. */
  public void writePgn(Scoreboard board) throws IOException {
    SavedGames.writeAll(
        readAll(board.played())
            .map(game -> PublishedGame.saved(game, schedule.round(game.pairing().index()), config))
            .iterator(),
        root.resolve(PGN_FILE));
  }

  /** Removes the file of all games, which is about to be out of date. */
  public void deletePgn() throws IOException {
    Files.deleteIfExists(root.resolve(PGN_FILE));
  }

  public Path reportFile() {
    return root.resolve(REPORT_FILE);
  }

  @Override
  public void close() throws IOException {
    lock.close();
  }

  private void writeMatchFile(MatchFile.@Nullable Replay unfinished) throws IOException {
    MatchFile.of(roster, schedule.openings().list(), identities.stored(), unfinished).write(root);
  }

  /** This run's replay, with any that a killed run did not finish. */
  private MatchFile.Replay replay(Optional<MatchFile.Replay> unfinished) {
    Set<String> engines = new TreeSet<>(config.run().replayed());
    unfinished.ifPresent(earlier -> engines.addAll(earlier.engines()));
    int free = 1;
    while (Files.exists(replaced(free))) {
      free++;
    }
    return new MatchFile.Replay(unfinished.map(MatchFile.Replay::number).orElse(free), engines);
  }

  /**
   * The intent is stored before a game moves, so that no kill can leave old games with new ones.
   */
  private void putGamesApart() throws IOException {
    GameFolder apart = new GameFolder(Files.createDirectories(replaced(replay.number())));
    Path whoPlayed = apart.folder().resolve(MatchFile.NAME);
    if (!Files.exists(whoPlayed)) {
      AtomicFiles.write(whoPlayed, Files.readAllBytes(root.resolve(MatchFile.NAME)));
    }
    writeMatchFile(replay);
    for (String result : RESULTS) {
      Files.deleteIfExists(root.resolve(result));
    }
    for (int index : toReplay.stream().toArray()) {
      Files.move(games.file(index), apart.file(index));
    }
  }

  private Path replaced(int number) {
    return root.resolve("replaced").resolve(Integer.toString(number));
  }

  private Set<Integer> enginesIn(IntStream indexes) {
    return indexes
        .mapToObj(schedule::matchup)
        .distinct()
        .flatMap(matchup -> Stream.of(matchup.first(), matchup.second()))
        .collect(toCollection(TreeSet::new));
  }

  private static boolean holdsOutput(Path root) throws IOException {
    return !new GameFolder(root.resolve("games")).isEmpty()
        || RESULTS.stream().map(root::resolve).anyMatch(Files::exists);
  }
}
