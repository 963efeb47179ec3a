package io.shobu.diagram;

import static io.shobu.diagram.Layout.BOARD_HEIGHT;
import static io.shobu.diagram.Layout.BOARD_WIDTH;
import static io.shobu.diagram.Layout.FIELD;
import static io.shobu.diagram.Layout.HEIGHT;
import static io.shobu.diagram.Layout.MARGIN;
import static io.shobu.diagram.Layout.SQUARE;
import static io.shobu.diagram.Layout.WIDTH;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import io.shobu.diagram.Layout.Point;
import io.shobu.rules.Outcome;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.rules.Square;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Writes one picture, in the colours of the page's board.css and stones.css. It keeps to SVG 1.1,
 * which printers and drawing programs read too.
 */
final class Painter {
  static final int STONE_RADIUS = 36;

  private static final int BOARDS = 4;
  private static final String MOVERS_EDGE = "#2f7df0";
  private static final String EMPTIED_EDGE = "#e9a820";
  private static final String PLAIN_EDGE = "#9a9a9e";

  /** Every picture has the same ids for the same things, so a page can hold many. */
  private static final String DEFINITIONS =
      """
      <defs>
      <radialGradient id='shobu-black' cx='.35' cy='.27' r='.98'><stop stop-color='#646a75'/>\
      <stop offset='.38' stop-color='#2a2d34'/><stop offset='.85' stop-color='#0d0e11'/>\
      </radialGradient>
      <radialGradient id='shobu-white' cx='.35' cy='.27' r='.98'><stop stop-color='#fff'/>\
      <stop offset='.45' stop-color='#f6f2e9'/><stop offset='.9' stop-color='#cfc6b3'/>\
      </radialGradient>
      <radialGradient id='shobu-shadow'><stop offset='.72' stop-color='#1a0d00' stop-opacity='.5'/>\
      <stop offset='1' stop-color='#1a0d00' stop-opacity='0'/></radialGradient>
      <pattern id='shobu-rope' width='12' height='12' patternUnits='userSpaceOnUse' \
      patternTransform='rotate(30)'><path d='M0 0h12v12H0z' fill='#cdb183'/>\
      <path d='M6 0v12' stroke='#8d7046' stroke-width='3'/></pattern>
      <filter id='shobu-grain' color-interpolation-filters='sRGB'>\
      <feTurbulence type='fractalNoise' baseFrequency='.004 .125' numOctaves='3' seed='7'/>\
      <feColorMatrix values='0 0 0 0 .25 0 0 0 0 .13 0 0 0 0 .04 .3 0 0 0 -.1'/>\
      <feComposite operator='atop' in2='SourceGraphic'/></filter>
      </defs>
      """;

  private enum Wood {
    DARK("#966743", "#5e3d23", "#fff6e8"),
    LIGHT("#e6c694", "#bb9868", "#4a3114");

    final String fill;
    final String groove;
    final String engraved;

    Wood(String fill, String groove, String engraved) {
      this.fill = fill;
      this.groove = groove;
      this.engraved = engraved;
    }

    static Wood under(Square square) {
      return square.isOnDarkBoard() ? DARK : LIGHT;
    }
  }

  private final Position position;
  private final Optional<Outcome> outcome;
  private final Layout layout;
  private final StringBuilder svg = new StringBuilder();

  Painter(Position position, Layout layout) {
    this.position = position;
    this.outcome = position.outcome();
    this.layout = layout;
  }

  String paint(Iterable<Mark> marks) {
    add(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %s %s' width='%s' height='%s'"
            + " role='img' font-family='Segoe UI, Helvetica, Arial, sans-serif'>",
        WIDTH, HEIGHT, WIDTH / 2, HEIGHT / 2);
    add("<title>Shobu, %s: %s</title>", status(), position);
    svg.append(DEFINITIONS);
    for (int board = 0; board < BOARDS; board++) {
      board(board);
    }
    rope();
    for (Square square : Square.all()) {
      coordinates(square);
      position.stoneAt(square).ifPresent(side -> stone(square, side));
    }
    add("<g fill='none' stroke-linecap='round' stroke-linejoin='round'>");
    marks.forEach(mark -> svg.append(mark.toSvg(layout)));
    add("</g>\n</svg>");
    // The templates use single quotes to be readable, but people and their tools expect double.
    return svg.toString().replace('\'', '"');
  }

  private void board(int board) {
    Wood wood = Wood.under(Square.of(board, 0, 0));
    Point corner = layout.corner(board);
    String outline =
        "x='%s' y='%s' width='%s' height='%s' rx='22'"
            .formatted(corner.x(), corner.y(), BOARD_WIDTH, BOARD_HEIGHT);
    add("<rect %s fill='%s' filter='url(#shobu-grain)'/>", outline, wood.fill);
    add("<rect %s fill='none' stroke='%s' stroke-width='6'/>", outline, edge(board));
    Point field = layout.field(board);
    StringBuilder grooves = new StringBuilder();
    for (int along = 0; along <= FIELD; along += SQUARE) {
      grooves.append("M%s %sv%s".formatted(field.x() + along, field.y(), FIELD));
      grooves.append("M%s %sh%s".formatted(field.x(), field.y() + along, FIELD));
    }
    add("<path d='%s' stroke='%s' stroke-width='2'/>", grooves, wood.groove);
    Point rim = layout.rim(board);
    add(
        "<text x='%s' y='%s' font-size='22' font-weight='600' fill='%s'>Board %s</text>",
        rim.x() + 4, rim.y() + 8, wood.engraved, board);
  }

  private String edge(int board) {
    if (outcome.isPresent()) {
      return outcome.get().emptiedBoard().equals(OptionalInt.of(board)) ? EMPTIED_EDGE : PLAIN_EDGE;
    }
    return Square.of(board, 0, 0).isOnHomeBoard(position.sideToMove()) ? MOVERS_EDGE : PLAIN_EDGE;
  }

  /** The rope between the sides' home boards, with a tag that says who is to move or has won. */
  private void rope() {
    add(
        "<rect x='%s' y='%s' width='%s' height='12' rx='6' fill='url(#shobu-rope)'/>",
        MARGIN, HEIGHT / 2 - 6, WIDTH - 2 * MARGIN);
    add(
        "<rect x='%s' y='%s' width='200' height='34' rx='17' fill='#fffdf9' stroke='#8d7046'/>",
        WIDTH / 2 - 100, HEIGHT / 2 - 17);
    add(
        "<text x='%s' y='%s' font-size='22' font-weight='600' text-anchor='middle'"
            + " fill='#26221d'>%s</text>",
        WIDTH / 2, HEIGHT / 2 + 8, status());
  }

  private String status() {
    return outcome
        .flatMap(Outcome::winner)
        .map(winner -> winner + " wins")
        .orElse(position.sideToMove() + " to move");
  }

  /** Ranks are written in the left column's top corners, and files in the lowest row's. */
  private void coordinates(Square square) {
    Point centre = layout.centre(square);
    String label = "<text x='%s' y='%s' font-size='18' text-anchor='middle' fill='%s'>%s</text>";
    String ink = Wood.under(square).engraved;
    if (layout.column(square) == 0) {
      add(label, centre.x() - 41, centre.y() - 32, ink, square.rank() + 1);
    }
    if (layout.row(square) == 3) {
      add(label, centre.x() + 41, centre.y() + 45, ink, (char) ('a' + square.file()));
    }
  }

  private void stone(Square square, Side side) {
    Point centre = layout.centre(square);
    add(
        "<circle cx='%s' cy='%s' r='%s' fill='url(#shobu-shadow)'/>"
            + "<circle data-stone='%s' cx='%s' cy='%s' r='%s' fill='url(#shobu-%s)'/>",
        centre.x() + 2,
        centre.y() + 5,
        STONE_RADIUS + 5,
        square,
        centre.x(),
        centre.y(),
        STONE_RADIUS,
        Ascii.toLowerCase(side.name()));
  }

  private void add(String template, Object... values) {
    svg.append(Strings.lenientFormat(template, values)).append('\n');
  }
}
