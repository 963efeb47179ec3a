package io.shobu.protocol.cli;

import io.shobu.protocol.session.EngineBackend;
import io.shobu.protocol.session.FixedTimeChooser;
import io.shobu.protocol.session.TurnChooser;
import io.shobu.protocol.usp.UspSession;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

/** {@code shobu usp}. */
@Command(name = "usp", description = "Speak strict USP 1.0 from the first byte.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class UspCommand implements Callable<Integer> {
  @ParentCommand private ShobuCommand parent;
  @Mixin private MoveTimeOption moveTime;

  @Option(
      names = "--first-legal",
      description = "Answer go with the first legal turn, as USP's conformance test expects.")
  private boolean firstLegal;

  @Override
  public Integer call() throws IOException {
    Duration time = moveTime.given().orElseGet(parent::moveTime);
    if (firstLegal) {
      return serve(TurnChooser.firstLegal());
    }
    try (EngineBackend engine = EngineBackend.warmingUp()) {
      return serve(new FixedTimeChooser(engine, time));
    }
  }

  private static int serve(TurnChooser chooser) throws IOException {
    UspSession.run(Protocols.standardInput(), Protocols.standardOutput(), chooser);
    return ExitCode.OK;
  }
}
