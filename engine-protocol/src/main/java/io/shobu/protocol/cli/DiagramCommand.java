package io.shobu.protocol.cli;

import io.shobu.console.Subcommand;
import io.shobu.diagram.Diagram;
import io.shobu.rules.Side;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code shobu diagram}. */
@Command(name = "diagram", description = "Draw a position as SVG, on stdout.")
public final class DiagramCommand extends Subcommand {
  @Mixin private PositionOption position = new PositionOption();

  @Option(
      names = "--side",
      paramLabel = "SIDE",
      description = "Whose home boards are at the bottom: black or white. Default: black.")
  private Side side = Side.BLACK;

  @Option(
      names = "--draw",
      paramLabel = "WHAT",
      split = ",",
      description =
          "Arrows for a turn or a slide, or a ring on a square. It is blue unless green=, amber= or"
              + " red= comes first, as in green=0a1b2:3a1b2.")
  private List<String> drawings = new ArrayList<>();

  @Option(names = "--last-turn", description = "Show the position's last turn in amber.")
  private boolean lastTurn;

  @Override
  public Integer call() {
    Diagram diagram =
        lastTurn ? Diagram.afterLastTurn(position.game()) : Diagram.of(position.get());
    for (String drawing : drawings) {
      diagram = diagram.draw(drawing);
    }
    out().append(diagram.from(side).toSvg()).flush();
    return ExitCode.OK;
  }
}
