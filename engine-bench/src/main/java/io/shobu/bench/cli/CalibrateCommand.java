package io.shobu.bench.cli;

import io.shobu.bench.train.Calibration;
import io.shobu.console.Subcommand;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code shobu-bench calibrate}. */
@Command(
    name = "calibrate",
    description =
        "Fits the chances of a win and a draw to self-play games, and prints the predicted and"
            + " observed percentages in held-out ones.")
public final class CalibrateCommand extends Subcommand {
  @Parameters(paramLabel = "SHARDS", arity = "1..*", description = "Shards, or folders of them.")
  private List<Path> sources = new ArrayList<>();

  @Override
  public Integer call() throws IOException {
    Calibration.read(sources).report().forEach(out()::println);
    return 0;
  }
}
