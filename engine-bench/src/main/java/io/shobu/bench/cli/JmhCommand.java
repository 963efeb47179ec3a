package io.shobu.bench.cli;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import io.shobu.BadInputException;
import io.shobu.console.Subcommand;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.runner.NoBenchmarksException;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Unmatched;

/** {@code shobu-bench jmh}. */
@Command(
    name = "jmh",
    customSynopsis = "shobu-bench jmh [PATTERN...] [JMH OPTION...]",
    description = {
      "Runs the micro-benchmarks whose names match a pattern, or all of them.",
      "Other arguments go to JMH: -l lists the benchmarks, -prof gc counts allocation, -wi N and -i N set the iterations, and --jmh-help lists the rest."
    })
public final class JmhCommand extends Subcommand {
  @CommandLine.Option(names = "--jmh-help", description = "Show JMH's own options and exit.")
  private boolean jmhHelp;

  @Unmatched private List<String> arguments = new ArrayList<>();

  @Override
  public Integer call() throws IOException {
    CommandLineOptions options = parse();
    if (jmhHelp || options.shouldHelp()) {
      options.showHelp();
    } else if (options.shouldListProfilers()) {
      options.listProfilers();
    } else if (options.shouldListResultFormats()) {
      options.listResultFormats();
    } else if (options.shouldListWithParams()) {
      new Runner(options).listWithParams(options);
    } else if (options.shouldList()) {
      new Runner(options).list();
    } else {
      return run(options);
    }
    return 0;
  }

  private CommandLineOptions parse() {
    try {
      return new CommandLineOptions(arguments.toArray(String[]::new));
    } catch (CommandLineOptionException e) {
      throw new BadInputException(e.getMessage() + "; --jmh-help lists the options", e);
    }
  }

  /** Benchmarks run in JVMs of their own, which get the user's options after ours. */
  static Options settings(CommandLineOptions given, String javaOptions) {
    List<String> jvmArguments = new ArrayList<>();
    Splitter.on(CharMatcher.whitespace())
        .omitEmptyStrings()
        .split(javaOptions)
        .forEach(jvmArguments::add);
    jvmArguments.addAll(given.getJvmArgsAppend().orElse(List.of()));
    return new OptionsBuilder()
        .parent(given)
        .jvmArgsAppend(jvmArguments.toArray(String[]::new))
        // Left alone, JMH reports success even when a benchmark has thrown.
        .shouldFailOnError(given.shouldFailOnError().orElse(true))
        .build();
  }

  private int run(CommandLineOptions options) {
    try {
      new Runner(settings(options, System.getenv().getOrDefault("SHOBU_JAVA_OPTS", ""))).run();
      return 0;
    } catch (NoBenchmarksException e) {
      throw new BadInputException(
          "no benchmark matches " + String.join(" or ", options.getIncludes()) + "; -l lists them",
          e);
    } catch (RunnerException e) {
      err().println(e.getMessage());
      return 1;
    }
  }
}
