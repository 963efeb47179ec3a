package io.shobu.bench.selfplay.shard;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static io.shobu.BadInputException.checkInput;

import com.google.common.collect.ImmutableList;
import io.shobu.BadInputException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * A shard file's contents.
 *
 * @param wholeBytes where the last whole game ends
 */
public record Shard(ShardFormat.Header header, ImmutableList<TrainingGame> games, int wholeBytes) {
  static final String EXTENSION = ".shard";

  private static final long MAX_BYTES = 64L << 20;

  /**
   * Reads every whole game. A last game that was cut short is left out.
   *
   * @throws BadInputException if the file is damaged anywhere else, or is no shard
   */
  public static Shard read(Path file) throws IOException {
    checkInput(Files.size(file) <= MAX_BYTES, "%s: too large to be a self-play shard", file);
    ByteBuffer in = ShardFormat.wrap(Files.readAllBytes(file));
    try {
      ShardFormat.Header header = ShardFormat.readHeader(in);
      ImmutableList.Builder<TrainingGame> games = ImmutableList.builder();
      while (ShardFormat.hasGame(in)) {
        games.add(ShardFormat.readGame(in));
      }
      return new Shard(header, games.build(), in.position());
    } catch (BadInputException e) {
      throw new BadInputException(file + ": " + e.getMessage(), e);
    }
  }

  /** The shards at some paths, each of which must have one. */
  public static ImmutableList<Path> filesInEach(List<Path> paths) throws IOException {
    ImmutableList.Builder<Path> all = ImmutableList.builder();
    for (Path path : paths) {
      ImmutableList<Path> files = filesIn(path);
      checkInput(!files.isEmpty(), "%s holds no self-play shards", path);
      all.addAll(files);
    }
    return all.build();
  }

  /** The shards in a folder, in order of name; or the path itself if it is a file. */
  public static ImmutableList<Path> filesIn(Path path) throws IOException {
    if (Files.isRegularFile(path)) {
      return ImmutableList.of(path);
    }
    try (Stream<Path> files = Files.list(path)) {
      return files
          .filter(file -> file.getFileName().toString().endsWith(EXTENSION))
          .sorted()
          .collect(toImmutableList());
    }
  }
}
