package io.shobu.bench.cli;

import static io.shobu.BadInputException.checkInput;

import io.shobu.bench.work.ProgressMeter;
import io.shobu.bench.work.Runner;
import io.shobu.bench.work.ThreadRunner;
import io.shobu.console.ProgressLine;
import java.io.PrintWriter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** What the commands that play or train in this process share: threads, a seed and output. */
final class RunOptions {
  @Spec(Spec.Target.MIXEE)
  @SuppressWarnings("NullAway.Init")
  private CommandSpec spec;

  @Option(names = "--threads", paramLabel = "N", description = "Default: one for each core.")
  private int threads = Runtime.getRuntime().availableProcessors();

  @Option(names = "--seed", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
  private long seed = 1;

  int threads() {
    checkRange("--threads", threads, 1, ThreadRunner.MAX_THREADS);
    return threads;
  }

  Runner runner() {
    return new ThreadRunner(threads());
  }

  long seed() {
    return seed;
  }

  PrintWriter out() {
    return spec.commandLine().getOut();
  }

  Notices notices() {
    return new Notices(spec.commandLine().getErr(), false);
  }

  ProgressMeter progress() {
    return new ProgressMeter(new ProgressLine(spec.commandLine().getErr()));
  }

  static void checkRange(String option, int value, int least, int most) {
    checkInput(
        value >= least && value <= most,
        "%s must be from %s to %s, not %s",
        option,
        least,
        most,
        value);
  }

  /** Refuses an option's value unless it is at least 1. */
  static void checkPositive(String option, long value) {
    checkInput(value >= 1, "%s must be at least 1, not %s", option, value);
  }
}
