package io.shobu.console;

import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;

/** {@code completion}, in both programs. */
@Command(
    name = "completion",
    description = "Print a script that makes Tab complete commands and options in Bash and Zsh.",
    footer = "%nTo use it:  source <(${ROOT-COMMAND-NAME} completion)")
final class CompletionCommand extends Subcommand {

  @Override
  public Integer call() {
    CommandSpec root = commandLine().getCommandSpec().root();
    out().print(AutoComplete.bash(root.name(), root.commandLine()));
    out().flush();
    return ExitCode.OK;
  }
}
