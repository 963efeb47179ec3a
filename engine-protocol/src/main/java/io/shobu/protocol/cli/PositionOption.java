package io.shobu.protocol.cli;

import io.shobu.rules.Position;
import picocli.CommandLine.Option;

/** The {@code --position} of the commands that default to the start. */
final class PositionOption {
  @Option(
      names = "--position",
      paramLabel = "SFEN",
      description = "The position, in quotes. Default: the start.")
  private Position position = Position.start();

  Position get() {
    return position;
  }
}
