package io.shobu.protocol.cli;

import com.google.common.collect.ImmutableList;
import io.shobu.console.CommandLines;
import io.shobu.console.Subcommand;
import io.shobu.protocol.session.FixedTimeChooser;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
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
  private static final ImmutableList<Class<?>> COMMANDS =
      ImmutableList.of(
          UspCommand.class,
          ApiCommand.class,
          MovesCommand.class,
          DiagramCommand.class,
          PerftCommand.class,
          BenchCommand.class,
          AnalyseCommand.class,
          ConvertCommand.class,
          SolveCommand.class,
          BookCommand.class,
          CheckCommand.class,
          ReviewCommand.class);

  @Mixin private MoveTimeOption moveTime = new MoveTimeOption();

  static int run(String[] arguments) {
    return CommandLines.run(commandLine(), arguments);
  }

  static CommandLine commandLine() {
    List<Class<?>> commands = new ArrayList<>(COMMANDS);
    ServiceLoader.load(Subcommand.class).stream().forEach(added -> commands.add(added.type()));
    return CommandLines.create(new ShobuCommand(), commands);
  }

  @Override
  public Integer call() throws IOException {
    Protocols.serve(moveTime());
    return ExitCode.OK;
  }

  Duration moveTime() {
    return moveTime.given().orElse(Duration.ofMillis(FixedTimeChooser.DEFAULT_MILLIS));
  }
}
