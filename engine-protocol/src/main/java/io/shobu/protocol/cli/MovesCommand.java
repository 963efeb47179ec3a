package io.shobu.protocol.cli;

import java.io.PrintWriter;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code shobu moves}. */
@Command(name = "moves", description = "List the legal turns, one a line, in ASCII order.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class MovesCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private PositionOption position;

  @Override
  public Integer call() {
    PrintWriter out = spec.commandLine().getOut();
    position.get().legalTurns().forEach(out::println);
    position.get().outcome().ifPresent(spec.commandLine().getErr()::println);
    return ExitCode.OK;
  }
}
