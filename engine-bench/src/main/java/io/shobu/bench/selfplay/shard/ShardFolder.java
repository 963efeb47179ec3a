package io.shobu.bench.selfplay.shard;

import static com.google.common.base.Preconditions.checkState;
import static io.shobu.BadInputException.checkInput;
import static io.shobu.bench.text.Numbers.format;

import com.google.common.collect.ImmutableList;
import io.shobu.BadInputException;
import io.shobu.files.AtomicFiles;
import io.shobu.files.FolderLock;
import java.io.Closeable;
import java.io.IOException;
import java.io.Serializable;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.Map;

/** The output of a self-play run, which knows what is still to play. One run has it at a time. */
public final class ShardFolder implements Closeable {
  /**
   * The games of one shard that are still to play: from {@code first}, up to but not {@code end}.
   */
  public record Gap(int shard, int first, int end) implements Serializable {}

  private final Path folder;
  private final SelfPlaySettings settings;
  private final FolderLock lock;
  private final Map<Integer, Integer> gamesByShard = new HashMap<>();

  private ShardFolder(Path folder, SelfPlaySettings settings, FolderLock lock) {
    this.folder = folder;
    this.settings = settings;
    this.lock = lock;
  }

  /**
   * Opens or makes a folder, and trims what a crash left of any last game.
   *
   * @throws BadInputException if it holds another run's games or a damaged shard
   */
  public static ShardFolder open(Path folder, SelfPlaySettings settings) throws IOException {
    ShardFolder opened = new ShardFolder(folder, settings, FolderLock.take(folder));
    try {
      opened.scan();
      return opened;
    } catch (IOException | RuntimeException e) {
      opened.close();
      throw e;
    }
  }

  /** What is missing of the first {@code games} games. */
  public ImmutableList<Gap> gaps(long games) {
    ImmutableList.Builder<Gap> gaps = ImmutableList.builder();
    for (int shard = 0; (long) shard * settings.gamesPerShard() < games; shard++) {
      int end =
          (int) Math.min(settings.gamesPerShard(), games - (long) shard * settings.gamesPerShard());
      int first = gamesByShard.getOrDefault(shard, 0);
      if (first < end) {
        gaps.add(new Gap(shard, first, end));
      }
    }
    return gaps.build();
  }

  /** Appends a shard's next game, as {@link ShardFormat#encode(TrainingGame)} gives it. */
  public void append(int shard, int index, byte[] game) throws IOException {
    int held = gamesByShard.getOrDefault(shard, 0);
    checkState(index == held, "game %s of shard %s came in place of game %s", index, shard, held);
    if (index == 0) {
      byte[] header = ShardFormat.encode(new ShardFormat.Header(settings, shard));
      AtomicFiles.write(fileOf(shard), header);
    }
    Files.write(fileOf(shard), game, StandardOpenOption.APPEND);
    gamesByShard.put(shard, index + 1);
  }

  @Override
  public void close() throws IOException {
    lock.close();
  }

  /** Checks every shard before it trims any, so that a refused folder is left as it was. */
  private void scan() throws IOException {
    Map<Path, Integer> wholeBytes = new HashMap<>();
    for (Path file : Shard.filesIn(folder)) {
      Shard shard = Shard.read(file);
      checkInput(
          settings.continues(shard.header().settings()),
          "%s was played with %s, but this run has %s; use another folder",
          file,
          shard.header().settings(),
          settings);
      Path expected = fileOf(shard.header().number());
      checkInput(file.equals(expected), "%s should be named %s", file, expected.getFileName());
      gamesByShard.put(shard.header().number(), shard.games().size());
      wholeBytes.put(file, shard.wholeBytes());
    }
    for (Map.Entry<Path, Integer> entry : wholeBytes.entrySet()) {
      try (FileChannel channel = FileChannel.open(entry.getKey(), StandardOpenOption.WRITE)) {
        channel.truncate(entry.getValue());
      }
    }
  }

  private Path fileOf(int shard) {
    return folder.resolve(format("%06d%s", shard, Shard.EXTENSION));
  }
}
