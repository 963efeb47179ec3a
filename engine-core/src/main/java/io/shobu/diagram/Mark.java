package io.shobu.diagram;

import io.shobu.diagram.Diagram.Colour;
import io.shobu.diagram.Layout.Point;
import io.shobu.rules.Slide;
import io.shobu.rules.Square;

/** Something drawn over the stones, in the shapes and colours of the page's marks.js. */
sealed interface Mark {
  /** The width of a stroke. */
  int BOLD = 7;

  int FINE = 4;

  String toSvg(Layout layout);

  /**
   * A slide.
   *
   * @param played whether its stone is at the head, not at the tail
   */
  record Arrow(Slide slide, Colour colour, boolean dotted, boolean played) implements Mark {
    @Override
    public String toSvg(Layout layout) {
      Point from = layout.centre(slide.from());
      Point to = layout.centre(slide.to());
      int across = to.x() - from.x();
      int down = to.y() - from.y();
      long length = Math.round(Math.hypot(across, down));
      int tail = played ? -10 : Painter.STONE_RADIUS - 10;
      long head = length + (played ? -Painter.STONE_RADIUS - 6 : 5);
      // It is drawn pointing right, and then turned.
      String shape =
          "<path d='M%s 0H%s'%s/><path d='M%s -14l17 14l-17 14'/>"
              .formatted(tail, head, dotted ? " stroke-dasharray='0.1 14'" : "", head - 17);
      long degrees = Math.round(Math.toDegrees(Math.atan2(down, across)));
      return outlined("data-slide='" + slide + "'", from, degrees, shape, colour, BOLD);
    }
  }

  /** A square to look at. */
  record Ring(Square square, Colour colour) implements Mark {
    @Override
    public String toSvg(Layout layout) {
      String name = "data-mark='" + square + "'";
      return outlined(name, layout.centre(square), 0, "<circle r='42'/>", colour, BOLD);
    }
  }

  /** Where a shoved stone would end. */
  record Landing(Square square) implements Mark {
    @Override
    public String toSvg(Layout layout) {
      String shape = "<circle r='30.5' stroke-dasharray='7 10.4'/>";
      String name = "data-shove='" + square + "'";
      return outlined(name, layout.centre(square), 0, shape, Colour.RED, FINE);
    }
  }

  /** Where an attack would shove a stone over the edge. */
  record ShoveOff(Slide attack) implements Mark {
    @Override
    public String toSvg(Layout layout) {
      Point from = layout.centre(attack.from());
      Point to = layout.centre(attack.to());
      int beyond = Layout.SQUARE / 2 + 2;
      Point edge =
          new Point(
              to.x() + beyond * Integer.signum(to.x() - from.x()),
              to.y() + beyond * Integer.signum(to.y() - from.y()));
      String cross = "<path d='M-11 -11l22 22m0 -22l-22 22'/>";
      return outlined("data-shove='off'", edge, 0, cross, Colour.RED, BOLD);
    }
  }

  /** A shape is drawn over a wider one, so that it shows on both woods and on both stones. */
  private static String outlined(
      String name, Point origin, long degrees, String shape, Colour colour, int width) {
    String paint =
        switch (colour) {
          case BLUE -> "#1f6fe5";
          case GREEN -> "#12924f";
          case AMBER -> "#ffb52e";
          case RED -> "#d92d20";
        };
    String halo = colour == Colour.AMBER ? "#3a2203" : "#fff";
    String stroke = "<g stroke='%s' stroke-width='%s'>%s</g>";
    return "<g %s transform='translate(%s %s) rotate(%s)'>%s%s</g>\n"
        .formatted(
            name,
            origin.x(),
            origin.y(),
            degrees,
            stroke.formatted(halo, width + 4, shape),
            stroke.formatted(paint, width, shape));
  }
}
