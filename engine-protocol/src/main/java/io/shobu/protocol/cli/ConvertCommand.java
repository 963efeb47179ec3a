package io.shobu.protocol.cli;

import io.shobu.console.CommandLines;
import io.shobu.record.SavedGame;
import io.shobu.record.SavedGames;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code shobu convert}: checks a saved game and writes it in another format. */
@Command(name = "convert", description = "Check a saved game and write it in another format.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class ConvertCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(
      index = "0",
      paramLabel = "IN",
      description = "An SSGF game, a text game or a course log. Its content tells which.")
  private Path in;

  @Parameters(
      index = "1",
      paramLabel = "OUT",
      description = "The .rssgf, .bssgf or .txt file to create or replace.")
  private Path out;

  /** For picocli. */
  public ConvertCommand() {}

  @Override
  public Integer call() throws IOException {
    SavedGame saved = SavedGames.read(in);
    CommandLines.printNotices(spec.commandLine(), in, saved.notices());
    SavedGames.write(saved, out);
    int turns = saved.game().length();
    String count = turns + (turns == 1 ? " turn" : " turns");
    spec.commandLine()
        .getOut()
        .println("Wrote " + out + ": " + count + ". " + saved.result() + ".");
    spec.commandLine().getOut().flush();
    return ExitCode.OK;
  }
}
