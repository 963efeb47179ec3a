package io.shobu.internal.board;

import java.util.stream.IntStream;

/**
 * The rules of one slide, on all four boards at once. Rotating a set of stones back by a stride
 * tells each square what stands ahead of it; {@link Vectors#room} drops what wrapped over an edge.
 */
public final class Slides {
  private Slides() {}

  /** The stones of {@code mine} that can slide over and onto empty squares. */
  public static long quiet(long mine, long theirs, int vector) {
    long all = mine | theirs;
    long blocked =
        Long.rotateRight(all, Vectors.stride(vector))
            | Long.rotateRight(all, Vectors.offset(vector));
    return mine & Vectors.room(vector, Vectors.length(vector)) & ~blocked;
  }

  /** The stones of {@code mine} whose slide shoves an opposing stone, along the board or off it. */
  public static long shoving(long mine, long theirs, int vector) {
    int stride = Vectors.stride(vector);
    int offset = Vectors.offset(vector);
    int length = Vectors.length(vector);
    long all = mine | theirs;
    long opponentFirst = Long.rotateRight(theirs, stride);
    long meetsOneOpponent =
        length == 1
            ? opponentFirst
            : (opponentFirst & ~Long.rotateRight(all, offset))
                | (Long.rotateRight(theirs, offset) & ~Long.rotateRight(all, stride));
    long landingTaken = Long.rotateRight(all, offset + stride) & Vectors.room(vector, length + 1);
    return mine & Vectors.room(vector, length) & meetsOneOpponent & ~landingTaken;
  }

  /** Of the stones that shove, those whose victim leaves the board. */
  public static long shovingOff(long shoving, int vector) {
    return shoving & ~Vectors.room(vector, Vectors.length(vector) + 1);
  }

  /** The stones of {@code mine} that can make the aggressive slide, with or without a shove. */
  public static long attacking(long mine, long theirs, int vector) {
    return quiet(mine, theirs, vector) | shoving(mine, theirs, vector);
  }

  /** The squares that these stones pass over or land on. */
  public static long path(long stones, int vector) {
    return Long.rotateLeft(stones, Vectors.stride(vector))
        | Long.rotateLeft(stones, Vectors.offset(vector));
  }

  /** The taken squares within this many steps of a square, on its board, nearest first. */
  public static int[] stonesAhead(long stones, int from, int vector, int steps) {
    return IntStream.rangeClosed(1, steps)
        .filter(step -> Bits.has(Vectors.room(vector, step), from))
        .map(step -> from + step * Vectors.stride(vector))
        .filter(square -> Bits.has(stones, square))
        .toArray();
  }

  /** The mover's stones after the one on {@code from} has slid. */
  public static long slide(long mine, int from, int vector) {
    return mine ^ (1L << from) ^ (1L << (from + Vectors.offset(vector)));
  }

  /** The opponent's stones after a legal aggressive slide from {@code from}. */
  public static long shove(long theirs, int from, int vector) {
    long shoved = path(1L << from, vector) & theirs;
    if (shoved == 0) {
      return theirs;
    }
    long end = 1L << (from + Vectors.offset(vector));
    long landing = Long.rotateLeft(end & Vectors.room(vector, 1), Vectors.stride(vector));
    return (theirs ^ shoved) | landing;
  }
}
