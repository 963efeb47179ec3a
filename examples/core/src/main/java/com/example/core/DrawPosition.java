package com.example.core;

import io.shobu.diagram.Diagram;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.rules.Square;
import io.shobu.rules.Turn;

/** Prints a picture of a first turn, as White sees it. */
public final class DrawPosition {
  public static void main(String[] arguments) {
    Diagram diagram =
        Diagram.of(Position.start())
            .from(Side.WHITE)
            .arrow(Turn.parse("0a1b2:3a1b2"), Diagram.Colour.GREEN)
            .mark(Square.parse("3d4"));
    System.out.print(diagram.toSvg());
  }
}
