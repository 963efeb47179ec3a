package io.shobu.protocol.cli;

import static io.shobu.BadInputException.checkInput;

import io.shobu.api.JsonApi;
import io.shobu.console.ProgressLine;
import io.shobu.console.Subcommand;
import io.shobu.protocol.json.Reports;
import io.shobu.search.Analysis;
import io.shobu.search.Engine;
import io.shobu.search.Limits;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code shobu analyse}. */
@Command(
    name = "analyse",
    aliases = "analyze",
    description = "Show a position's best turns, with scores and lines.")
public final class AnalyseCommand extends Subcommand {
  private static final int DEFAULT_MILLIS = 2000;

  @Mixin private PositionOption position = new PositionOption();

  @Option(
      names = "--time",
      paramLabel = "MS",
      description =
          "How long to search. Default: "
              + DEFAULT_MILLIS
              + ", or no limit with --depth or --nodes.")
  private @Nullable Long millis;

  @Option(names = "--depth", paramLabel = "N", description = "How many turns to look ahead.")
  private @Nullable Integer depth;

  @Option(names = "--nodes", paramLabel = "N", description = "How many positions to visit.")
  private @Nullable Long nodes;

  @Option(names = "--lines", paramLabel = "K", description = "How many turns to show. Default: 3.")
  private int lines = 3;

  @Option(names = "--threads", paramLabel = "N", description = "Default: 1.")
  private int threads = 1;

  @Option(
      names = "--hash",
      paramLabel = "MIB",
      description = "The table's size. Default: 16, or 1 up to 20000 nodes.")
  private @Nullable Integer hashMegabytes;

  @Option(names = "--json", description = "Print one JSON object instead.")
  private boolean json;

  @Override
  public Integer call() {
    Limits limits = limits();
    int megabytes = hashMegabytes == null ? JsonApi.hashMegabytes(limits) : hashMegabytes;
    try (Engine engine = Engine.builder().threads(threads).hashMegabytes(megabytes).build()) {
      if (json) {
        out().println(Reports.analysis(position.get(), search(engine, limits)));
      } else {
        out().println(position.get().diagram());
        LineTables.analysis(search(engine, limits)).forEach(out()::println);
      }
    }
    return ExitCode.OK;
  }

  private Limits limits() {
    checkInput(millis == null || millis >= 0, "--time cannot be negative: %s", millis);
    checkInput(nodes == null || nodes >= 0, "--nodes cannot be negative: %s", nodes);
    Limits limits = (depth == null ? Limits.infinite() : Limits.depth(depth)).withLines(lines);
    if (nodes != null) {
      limits = limits.withNodes(nodes);
    }
    return millis == null && !limits.isInfinite()
        ? limits
        : limits.withTime(Duration.ofMillis(millis == null ? DEFAULT_MILLIS : millis));
  }

  private Analysis search(Engine engine, Limits limits) {
    try (ProgressLine progress = new ProgressLine(err())) {
      return engine.search(
          position.game(),
          limits,
          analysis -> progress.show("depth " + analysis.depth() + ": " + analysis.score()));
    }
  }
}
