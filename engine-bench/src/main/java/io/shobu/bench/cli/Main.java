package io.shobu.bench.cli;

import com.google.common.collect.ImmutableList;
import io.shobu.console.CommandLines;
import io.shobu.console.VectorModule;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The {@code shobu-bench} program. */
@Command(name = "shobu-bench", description = "Measures Shobu engines and trains this one.")
public final class Main {
  private static final ImmutableList<Class<?>> COMMANDS =
      ImmutableList.of(
          MatchCommand.class,
          SelfPlayCommand.class,
          ExportCommand.class,
          TrainCommand.class,
          DuelCommand.class,
          LadderCommand.class,
          CalibrateCommand.class,
          LearnCommand.class,
          TuneCommand.class,
          OpeningsCommand.class,
          PuzzlesCommand.class,
          GrowBookCommand.class,
          JmhCommand.class);

  private Main() {}

  /** Runs one command and exits with its status. */
  public static void main(String[] arguments) {
    VectorModule.load();
    System.exit(CommandLines.run(commandLine(), arguments));
  }

  static CommandLine commandLine() {
    return CommandLines.create(new Main(), COMMANDS);
  }
}
