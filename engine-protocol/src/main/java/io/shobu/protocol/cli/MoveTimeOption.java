package io.shobu.protocol.cli;

import static io.shobu.BadInputException.checkInput;

import io.shobu.protocol.session.FixedTimeChooser;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --movetime} of the protocols that have no clock. */
final class MoveTimeOption {
  @Option(
      names = "--movetime",
      paramLabel = "MS",
      description =
          "The time for a turn in USP and the line dialect. Default: "
              + FixedTimeChooser.DEFAULT_MILLIS
              + ".")
  private @Nullable Long millis;

  Optional<Duration> given() {
    checkInput(millis == null || millis >= 0, "--movetime cannot be negative: %s", millis);
    return Optional.ofNullable(millis).map(Duration::ofMillis);
  }
}
