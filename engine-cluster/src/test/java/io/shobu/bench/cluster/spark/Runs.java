package io.shobu.bench.cluster.spark;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.shobu.bench.network.EvaluatorSpec;
import io.shobu.bench.selfplay.shard.Shard;
import io.shobu.record.SavedGame;
import io.shobu.record.SavedGames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Runs of the real launcher in one folder, and what they leave there. */
final class Runs implements AutoCloseable {
  /**
   * Two entrants that play unlike each other. The second's network is known to the driver alone.
   */
  static final String MATCH =
      "match --nodes=300 --start-timeout=300000 --engine=name=a,cmd=./engine"
          + " --engine=name=b,cmd=./engine,nodes=100,option.evalfile=other.net";

  static final String SPARK_LOG = "-Dshobu.spark.log=info";

  private final Path folder;
  private final List<Child> children = new ArrayList<>();

  Runs(Path folder) throws IOException {
    this.folder = folder;
    Files.createSymbolicLink(folder.resolve("engine"), Child.CHECKOUT.resolve("bin/shobu"));
    Files.write(folder.resolve("other.net"), EvaluatorSpec.named("bundled").toBytes());
  }

  Child start(String options, String arguments) throws IOException {
    return keep(Child.bench(folder, options, arguments));
  }

  String run(int status, String arguments) throws IOException, InterruptedException {
    return start("", arguments).finish(status);
  }

  Child spark(String program, List<String> arguments) throws IOException {
    return keep(Child.spark(Files.createTempDirectory(folder, "spark"), program, arguments));
  }

  /** Each shard's bytes, by its name. */
  Map<String, String> shards(String out) throws IOException {
    Map<String, String> shards = new TreeMap<>();
    for (Path file : Shard.filesIn(folder.resolve(out))) {
      shards.put(file.getFileName().toString(), Arrays.toString(Files.readAllBytes(file)));
    }
    return shards;
  }

  /** Each game's turns and result, by its name. Times and dates differ from run to run. */
  Map<String, String> games(String out) throws IOException {
    Map<String, String> games = new TreeMap<>();
    try (Stream<Path> files = Files.list(folder.resolve(out).resolve("games"))) {
      for (Path file : files.filter(each -> each.toString().endsWith(".rssgf")).toList()) {
        SavedGame saved = SavedGames.read(file);
        games.put(file.getFileName().toString(), saved.game() + " " + saved.result());
      }
    }
    return games;
  }

  JsonNode summary(String out) throws IOException {
    return new ObjectMapper().readTree(folder.resolve(out).resolve("summary.json").toFile());
  }

  @Override
  public void close() throws IOException {
    children.forEach(Child::close);
    Files.delete(folder.resolve("engine"));
  }

  private Child keep(Child child) {
    children.add(child);
    return child;
  }
}
