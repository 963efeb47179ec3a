package io.shobu.protocol.cli;

import io.shobu.console.Subcommand;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;

/** {@code shobu moves}. */
@Command(name = "moves", description = "List the legal turns, one a line, in ASCII order.")
public final class MovesCommand extends Subcommand {
  @Mixin private PositionOption position = new PositionOption();

  @Override
  public Integer call() {
    position.get().legalTurns().forEach(out()::println);
    position.get().outcome().ifPresent(err()::println);
    return ExitCode.OK;
  }
}
