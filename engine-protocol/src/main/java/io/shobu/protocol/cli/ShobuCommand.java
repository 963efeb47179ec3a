package io.shobu.protocol.cli;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;

/** {@code shobu} with arguments: the engine itself, and the parent of every command. */
@Command(
    name = "shobu",
    description = {
      "An engine for Shobu.",
      "With no command it speaks UGI, USP or the line dialect on stdin and stdout, "
          + "whichever the first line is in."
    })
final class ShobuCommand implements Callable<Integer> {
  private static final ImmutableList<Class<?>> ENGINE_COMMANDS =
      ImmutableList.of(
          UspCommand.class,
          MovesCommand.class,
          PerftCommand.class,
          BenchCommand.class,
          AnalyseCommand.class);

  @Mixin private PaceOption pace = new PaceOption();

  static int run(String[] arguments) {
    return commandLine().execute(arguments);
  }

  static CommandLine commandLine() {
    return CommandLines.create(
        new ShobuCommand(), Iterables.concat(ENGINE_COMMANDS, Subcommands.ALL));
  }

  @Override
  public Integer call() throws IOException {
    Protocols.serve(pace());
    return ExitCode.OK;
  }

  Duration pace() {
    return pace.given().orElse(Duration.ofMillis(Protocols.DEFAULT_PACE_MILLIS));
  }
}
