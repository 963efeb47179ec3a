package io.shobu.protocol.line;

import static io.shobu.BadInputException.checkInput;
import static io.shobu.text.Text.quote;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableBiMap;
import io.shobu.BadInputException;
import io.shobu.rules.Direction;
import io.shobu.rules.Position;
import io.shobu.rules.Side;
import io.shobu.rules.Slide;
import io.shobu.rules.Square;
import io.shobu.rules.Turn;
import io.shobu.text.Text;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Positions and turns as the line dialect writes them.
 *
 * <p>A position, in a game or an opening file, is the side to move and boards 0 to 3: {@code b
 * wwww________bbbb ...}. A board's tiles count from 0 at a4 to 15 at d1.
 *
 * <p>The turn {@code 2ULb14f15} is two squares (else 1, or no digit) up and left, passive on the
 * dark ({@code b}, else {@code w}) home board from tile 14, aggressive on the far ({@code f}, else
 * {@code h}) board of the other colour from tile 15.
 */
public final class LineNotation {
  private static final int BOARDS = 4;
  private static final int WIDTH = 4;
  private static final int TILES = WIDTH * WIDTH;

  private static final ImmutableBiMap<String, Direction> DIRECTIONS =
      ImmutableBiMap.of(
          "U", Direction.NORTH,
          "UR", Direction.NORTH_EAST,
          "R", Direction.EAST,
          "DR", Direction.SOUTH_EAST,
          "D", Direction.SOUTH,
          "DL", Direction.SOUTH_WEST,
          "L", Direction.WEST,
          "UL", Direction.NORTH_WEST);

  private static final Pattern TURN =
      Pattern.compile(
          "(?<length>[12]?)(?<direction>[UD][LR]?|[LR])"
              + "(?<colour>[BW])(?<passive>1[0-5]|0?[0-9])"
              + "(?<home>[HF])(?<aggressive>1[0-5]|0?[0-9])");

  private static final Pattern HOME_OR_DIRECTION = Pattern.compile("(?i)[hf]\\d|[udlr][bw]");

  private LineNotation() {}

  /** Whether the text is meant as a position in this notation, valid or not, rather than SFEN. */
  public static boolean looksLikePosition(String text) {
    List<String> words = Text.words(Ascii.toLowerCase(text));
    return words.size() > 1 && (words.get(0).equals("b") || words.get(0).equals("w"));
  }

  /** Whether the text is meant as a turn in this notation, valid or not. */
  public static boolean looksLikeTurn(String text) {
    return text.indexOf(':') < 0 && HOME_OR_DIRECTION.matcher(text).find();
  }

  /**
   * Reads a position, with no turns played. Letter case and extra spaces do not matter.
   *
   * @throws BadInputException with the cause, if it is malformed or impossible
   */
  public static Position parsePosition(String text) {
    List<String> words = Text.words(Ascii.toLowerCase(text));
    checkInput(
        words.size() == 1 + BOARDS && looksLikePosition(text),
        "%s is not a position: write b or w, then four boards like wwww________bbbb",
        quote(text));
    long black = 0;
    long white = 0;
    for (int board = 0; board < BOARDS; board++) {
      String tiles = words.get(1 + board);
      checkInput(
          tiles.length() == TILES && tiles.matches("[bw_]*"),
          "board %s, %s, must be 16 tiles, each b, w or _",
          board,
          quote(tiles));
      black |= stones(tiles, board, 'b');
      white |= stones(tiles, board, 'w');
    }
    return Position.of(black, white, words.get(0).equals("b") ? Side.BLACK : Side.WHITE, 0);
  }

  /** Writes a position. The notation has no count of turns played. */
  public static String format(Position position) {
    StringBuilder text = new StringBuilder().append(letter(position.sideToMove()));
    for (int board = 0; board < BOARDS; board++) {
      text.append(' ');
      for (int tile = 0; tile < TILES; tile++) {
        text.append(position.stoneAt(square(board, tile)).map(LineNotation::letter).orElse('_'));
      }
    }
    return text.toString();
  }

  /** The line that goes before a position: 0 if Black is to move, 1 if White is. */
  public static String player(Side mover) {
    return mover == Side.BLACK ? "0" : "1";
  }

  /**
   * Reads a turn, whose boards are named from the mover's seat. It may still be illegal.
   *
   * @throws BadInputException with the cause, if it is malformed or leaves a board
   */
  public static Turn parseTurn(String text, Side mover) {
    Matcher turn = TURN.matcher(Ascii.toUpperCase(Text.trim(text)));
    checkInput(turn.matches(), "%s is not a turn like 2ULb14f15", quote(text));
    boolean passiveIsDark = turn.group("colour").equals("B");
    Side attacked = turn.group("home").equals("H") ? mover : mover.opponent();
    return Turn.of(
        slide(turn, "passive", homeBoard(mover, passiveIsDark), text),
        slide(turn, "aggressive", homeBoard(attacked, !passiveIsDark), text));
  }

  /** Writes a legal turn; its passive board tells who the mover is. */
  public static String format(Turn turn) {
    Slide passive = turn.passive();
    Square attacker = turn.aggressive().from();
    Side mover = passive.from().isOnHomeBoard(Side.BLACK) ? Side.BLACK : Side.WHITE;
    return (passive.length() == 2 ? "2" : "")
        + DIRECTIONS.inverse().get(passive.direction())
        + (passive.from().isOnDarkBoard() ? 'b' : 'w')
        + tile(passive.from())
        + (attacker.isOnHomeBoard(mover) ? 'h' : 'f')
        + tile(attacker);
  }

  private static Slide slide(Matcher turn, String half, int board, String text) {
    Direction direction = Objects.requireNonNull(DIRECTIONS.get(turn.group("direction")));
    Square from = square(board, Integer.parseInt(turn.group(half)));
    return from.step(direction, turn.group("length").equals("2") ? 2 : 1)
        .map(to -> Slide.of(from, to))
        .orElseThrow(
            () ->
                new BadInputException(
                    quote(text) + " is illegal: the " + half + " slide leaves its board"));
  }

  private static long stones(String tiles, int board, char letter) {
    long stones = 0;
    for (int tile = 0; tile < TILES; tile++) {
      stones |= tiles.charAt(tile) == letter ? 1L << square(board, tile).index() : 0;
    }
    return stones;
  }

  private static int homeBoard(Side owner, boolean dark) {
    return (owner == Side.BLACK ? 0 : 2) + (dark ? 0 : 1);
  }

  private static Square square(int board, int tile) {
    return Square.of(board, tile % WIDTH, WIDTH - 1 - tile / WIDTH);
  }

  private static int tile(Square square) {
    return WIDTH * (WIDTH - 1 - square.rank()) + square.file();
  }

  private static char letter(Side side) {
    return side == Side.BLACK ? 'b' : 'w';
  }
}
