package io.shobu.testing;

import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The rules again, square by square and in text. It shares no code with the engine, so that the two
 * can be compared.
 */
public final class Oracle {
  private static final char EMPTY = '.';
  private static final char OUTSIDE = '#';

  /** By board, file and rank. */
  private final char[][][] squares = new char[4][4][4];

  private final char mover;
  private final int turnsPlayed;

  /** One stone's slide by {@code length} steps of {@code files} and {@code ranks}. */
  public record Stroke(int board, int file, int rank, int files, int ranks, int length) {
    public int fileAt(int step) {
      return file + step * files;
    }

    public int rankAt(int step) {
      return rank + step * ranks;
    }

    public boolean matches(Stroke other) {
      return files == other.files && ranks == other.ranks && length == other.length;
    }

    @Override
    public String toString() {
      return ""
          + board
          + (char) ('a' + file)
          + (rank + 1)
          + (char) ('a' + fileAt(length))
          + (rankAt(length) + 1);
    }
  }

  public Oracle(String sfen) {
    List<String> fields = Splitter.on(' ').splitToList(sfen);
    String letters = fields.get(0).replaceAll("[|/]", "");
    for (int run = 1; run <= 4; run++) {
      letters = letters.replace(Integer.toString(run), ".".repeat(run));
    }
    for (int i = 0; i < 64; i++) {
      squares[i / 16][i % 4][3 - i / 4 % 4] = letters.charAt(i);
    }
    mover = fields.get(1).equals("b") ? 'B' : 'W';
    turnsPlayed = Integer.parseInt(fields.get(2));
  }

  private Oracle(Oracle before) {
    for (int i = 0; i < 16; i++) {
      squares[i / 4][i % 4] = before.squares[i / 4][i % 4].clone();
    }
    mover = before.opponent();
    turnsPlayed = before.turnsPlayed + 1;
  }

  /** The same stones with the other side to move. */
  public Oracle pass() {
    return new Oracle(this);
  }

  /** Each legal turn, in ASCII order, with the position it leads to. */
  public SortedMap<String, Oracle> turns() {
    SortedMap<String, Oracle> turns = new TreeMap<>();
    if (!holdsEveryBoard('B') || !holdsEveryBoard('W')) {
      return turns;
    }
    List<Stroke> attacks = attacks();
    for (Stroke attack : attacks) {
      for (Stroke passive : attacks) {
        if (goTogether(passive, attack)) {
          turns.put(passive + ":" + attack, after(passive, attack));
        }
      }
    }
    return turns;
  }

  /** 'B', 'W', or empty while the game goes on. */
  public Optional<Character> winner() {
    if (!holdsEveryBoard(opponent())) {
      return Optional.of(mover);
    }
    return turns().isEmpty() ? Optional.of(opponent()) : Optional.empty();
  }

  /** Every aggressive slide that its own board allows, with or without a passive slide. */
  public List<Stroke> attacks() {
    List<Stroke> attacks = new ArrayList<>();
    for (int square = 0; square < 64; square++) {
      for (int way = 0; way < 18; way++) {
        Stroke stroke =
            new Stroke(
                square / 16, square % 4, square / 4 % 4, way % 3 - 1, way / 3 % 3 - 1, way / 9 + 1);
        if (at(stroke, 0) == mover && mayAttack(stroke)) {
          attacks.add(stroke);
        }
      }
    }
    return attacks;
  }

  /** Whether two of the {@link #attacks} make a turn. */
  public boolean goTogether(Stroke passive, Stroke attack) {
    return passive.matches(attack)
        && passive.board() / 2 == (mover == 'B' ? 0 : 1)
        && passive.board() % 2 != attack.board() % 2
        && stepsToVictim(passive) == 0;
  }

  /** How far ahead the stone that an attack shoves stands, or 0 if it shoves none. */
  public int stepsToVictim(Stroke attack) {
    for (int step = 1; step <= attack.length(); step++) {
      if (at(attack, step) == opponent()) {
        return step;
      }
    }
    return 0;
  }

  public boolean shovesOff(Stroke attack) {
    return stepsToVictim(attack) > 0 && at(attack, attack.length() + 1) == OUTSIDE;
  }

  public boolean moverHasLostABoard() {
    return !holdsEveryBoard(mover);
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < 64; i++) {
      text.append(i == 0 || i % 4 != 0 ? "" : i % 16 == 0 ? "|" : "/");
      text.append(squares[i / 16][i % 4][3 - i / 4 % 4]);
    }
    String boards = text.toString();
    for (int run = 4; run >= 1; run--) {
      boards = boards.replace(".".repeat(run), Integer.toString(run));
    }
    return boards + (mover == 'B' ? " b " : " w ") + turnsPlayed;
  }

  private boolean mayAttack(Stroke stroke) {
    int met = 0;
    for (int step = 1; step <= stroke.length(); step++) {
      if (at(stroke, step) == OUTSIDE || at(stroke, step) == mover) {
        return false;
      }
      met += at(stroke, step) == EMPTY ? 0 : 1;
    }
    char beyond = at(stroke, stroke.length() + 1);
    return met == 0 || (met == 1 && (beyond == EMPTY || beyond == OUTSIDE));
  }

  private Oracle after(Stroke passive, Stroke attack) {
    Oracle next = new Oracle(this);
    if (stepsToVictim(attack) > 0) {
      next.put(attack, stepsToVictim(attack), EMPTY);
      next.put(attack, attack.length() + 1, opponent());
    }
    for (Stroke stroke : List.of(passive, attack)) {
      next.put(stroke, 0, EMPTY);
      next.put(stroke, stroke.length(), mover);
    }
    return next;
  }

  private char at(Stroke stroke, int step) {
    int file = stroke.fileAt(step);
    int rank = stroke.rankAt(step);
    return file < 0 || file > 3 || rank < 0 || rank > 3
        ? OUTSIDE
        : squares[stroke.board()][file][rank];
  }

  private void put(Stroke stroke, int step, char stone) {
    if (at(stroke, step) != OUTSIDE) {
      squares[stroke.board()][stroke.fileAt(step)][stroke.rankAt(step)] = stone;
    }
  }

  private boolean holdsEveryBoard(char side) {
    return Arrays.stream(squares)
        .allMatch(
            board -> Arrays.stream(board).anyMatch(file -> new String(file).indexOf(side) >= 0));
  }

  private char opponent() {
    return mover == 'B' ? 'W' : 'B';
  }
}
