package io.shobu.bench.cli;

import io.shobu.bench.selfplay.shard.Shard;
import io.shobu.bench.selfplay.shard.TrainingGame;
import io.shobu.bench.selfplay.shard.TrainingPosition;
import io.shobu.console.Subcommand;
import io.shobu.protocol.json.Json;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code shobu-bench export}. */
@Command(
    name = "export",
    description =
        "Prints self-play games as JSON lines, a position each: position, turn, score, result and"
            + " game.")
public final class ExportCommand extends Subcommand {
  @Parameters(paramLabel = "SHARDS", arity = "1..*", description = "Shards, or folders of them.")
  private List<Path> sources = new ArrayList<>();

  @Override
  public Integer call() throws IOException {
    PrintWriter out = out();
    long number = 0;
    for (Path file : Shard.filesInEach(sources)) {
      for (TrainingGame game : Shard.read(file).games()) {
        for (TrainingPosition position : TrainingPosition.of(game, number++, file)) {
          out.print(Json.MAPPER.writeValueAsString(position) + "\n");
        }
        // A reader such as head has had enough, or the disk is full, which the program reports.
        if (out.checkError() || System.out.checkError()) {
          return 0;
        }
      }
    }
    return 0;
  }
}
