package io.shobu.protocol.cli;

import static io.shobu.BadInputException.checkInput;

import com.google.common.collect.ImmutableList;
import io.shobu.client.EngineCheck;
import io.shobu.client.EngineClient;
import io.shobu.client.EngineLauncher;
import io.shobu.client.Finding;
import io.shobu.client.Protocol;
import io.shobu.console.Subcommand;
import java.time.Duration;
import java.util.List;
import java.util.Stack;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.IParameterConsumer;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code shobu check}. */
@Command(
    name = "check",
    description = "Try a bot as a match would, and say what is wrong with it.",
    footerHeading = "%nExample:%n",
    footer = "  shobu check python3 bot.py")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class CheckCommand extends Subcommand {

  @Option(
      names = "--protocol",
      paramLabel = "NAME",
      description = "What the bot speaks: ugi (default), usp or line.")
  private Protocol protocol = Protocol.UGI;

  @Option(
      names = "--timeout",
      paramLabel = "MS",
      description = "How long it may be silent, past any time it has (default: ${DEFAULT-VALUE}).")
  private long timeout = 10_000;

  @Parameters(
      arity = "1..*",
      parameterConsumer = TakeTheRest.class,
      paramLabel = "COMMAND",
      description = "The bot's program and its arguments, which come last.")
  private List<String> command;

  /** Whatever follows the bot's program is its own, though it looks like an option. */
  @SuppressWarnings("JdkObsolete") // picocli hands over a Stack.
  static final class TakeTheRest implements IParameterConsumer {
    @Override
    public void consumeParameters(Stack<String> rest, ArgSpec command, CommandSpec check) {
      command.setValue(ImmutableList.copyOf(rest).reverse());
      rest.clear();
    }
  }

  @Override
  public Integer call() throws InterruptedException {
    checkInput(timeout >= 1, "--timeout must be at least 1, not %s", timeout);
    EngineLauncher launcher =
        EngineClient.builder(command)
            .protocol(protocol)
            .startTimeout(Duration.ofMillis(timeout))
            .timeout(Duration.ofMillis(timeout));
    if (!EngineCheck.run(launcher, this::print)) {
      return ExitCode.SOFTWARE;
    }
    out().println("It is ready for a match.");
    return ExitCode.OK;
  }

  private void print(Finding finding) {
    String detail = finding.detail().isEmpty() ? "" : ": " + finding.detail();
    out().println((finding.passed() ? "ok    " : "FAIL  ") + finding.step() + detail);
    finding.lastLines().forEach(line -> out().println("        " + line));
    out().flush();
  }
}
