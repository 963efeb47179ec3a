package io.shobu.console;

import io.shobu.BadInputException;
import io.shobu.record.text.GameText;
import io.shobu.rules.Game;
import io.shobu.rules.Position;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.util.Optional;
import java.util.function.Function;
import picocli.CommandLine;
import picocli.CommandLine.ExecutionException;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.RunLast;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * Gives both programs the same help and log options, argument types, error lines and exit statuses.
 */
public final class CommandLines {
  private static final OutOfMemory OUT_OF_MEMORY = new OutOfMemory();

  private CommandLines() {}

  /** The command line of a root command and its subcommands. */
  public static CommandLine create(Object root, Iterable<Class<?>> subcommands) {
    CommandLine line = new CommandLine(root);
    LogOptions log = new LogOptions();
    line.addMixin("log", log);
    subcommands.forEach(line::addSubcommand);
    line.addSubcommand(new CompletionCommand());
    addHelp(line);
    line.getSubcommands().values().forEach(CommandLines::addHelp);
    return line.registerConverter(Game.class, converter(GameText::parse))
        .registerConverter(Position.class, converter(text -> GameText.parse(text).position()))
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false)
        .setExecutionStrategy(parsed -> execute(parsed, log))
        .setParameterExceptionHandler((error, arguments) -> reportBadArguments(error))
        .setExecutionExceptionHandler(CommandLines::reportFailure);
  }

  /** Runs a program's command line as its process, and returns the status to exit with. */
  public static int run(CommandLine line, String[] arguments) {
    System.setOut(new PrintStream(StandardOutput.stream(), true, Charset.defaultCharset()));
    Thread.setDefaultUncaughtExceptionHandler((thread, error) -> reportUncaught(line, error));
    int status = line.execute(arguments);
    line.getOut().flush();
    line.getSubcommands().values().forEach(command -> command.getOut().flush());
    return StandardOutput.exitStatus(line.getCommandName(), status);
  }

  /** Others may be waiting for a thread that ran out of memory, so the whole program ends. */
  private static synchronized void reportUncaught(CommandLine line, Throwable error) {
    Optional<String> advice = OUT_OF_MEMORY.explain(error);
    if (advice.isEmpty()) {
      error.printStackTrace(line.getErr());
      line.getErr().flush();
      return;
    }
    try {
      System.err.print(line.getCommandName());
      System.err.print(": ");
      System.err.println(advice.get());
    } finally {
      // Unlike halt, this runs the hooks that stop a match's engines.
      System.exit(ExitCode.SOFTWARE);
    }
  }

  private static void addHelp(CommandLine line) {
    line.getCommandSpec().mixinStandardHelpOptions(true).version(Version.text());
  }

  private static int execute(ParseResult parsed, LogOptions log) {
    try {
      log.apply();
    } catch (IOException e) {
      throw new ExecutionException(parsed.commandSpec().commandLine(), "no log", e);
    }
    return new RunLast().execute(parsed);
  }

  /** Reads an argument with a parser whose {@link BadInputException} names the cause. */
  public static <T> ITypeConverter<T> converter(Function<String, T> parser) {
    return text -> {
      try {
        return parser.apply(text);
      } catch (BadInputException e) {
        throw new TypeConversionException(e.getMessage());
      }
    };
  }

  private static int reportBadArguments(ParameterException error) {
    CommandLine line = error.getCommandLine();
    report(line, String.valueOf(error.getMessage()));
    UnmatchedArgumentException.printSuggestions(error, line.getErr());
    line.getErr().println("Try '" + line.getCommandSpec().qualifiedName() + " --help'.");
    return ExitCode.USAGE;
  }

  private static int reportFailure(Exception thrown, CommandLine line, ParseResult parsed)
      throws Exception {
    Exception error = thrown instanceof UncheckedIOException io ? io.getCause() : thrown;
    if (error instanceof NoSuchFileException missing) {
      report(line, missing.getFile() + ": no such file or folder");
      return ExitCode.USAGE;
    }
    if (error instanceof BadInputException || error instanceof InvalidPathException) {
      report(line, String.valueOf(error.getMessage()));
      return ExitCode.USAGE;
    }
    if (error instanceof IOException io) {
      report(line, describe(io));
      return ExitCode.SOFTWARE;
    }
    report(line, OUT_OF_MEMORY.explain(thrown).orElseThrow(() -> thrown));
    return ExitCode.SOFTWARE;
  }

  /** The file system's own exceptions name the file but not the cause. */
  private static String describe(IOException error) {
    if (error instanceof AccessDeniedException denied) {
      return denied.getFile() + ": permission denied";
    }
    if (error instanceof FileAlreadyExistsException exists) {
      return exists.getFile() + ": a file of that name is in the way";
    }
    return String.valueOf(error.getMessage());
  }

  /** Writes a line to stderr under the command's name. */
  public static void report(CommandLine line, String message) {
    line.getErr().println(line.getCommandSpec().qualifiedName() + ": " + message);
    line.getErr().flush();
  }
}
