package io.shobu.internal.board;

/** Slides packed in 12 bits: square, vector and kind, from the low end. */
public final class PackedSlides {
  public static final int QUIET = 0;
  public static final int SHOVE = 1;
  public static final int SHOVE_OFF = 2;
  public static final int KINDS = 3;

  public static final int BITS = 12;
  public static final int MASK = (1 << BITS) - 1;

  /** Four stones with at most eleven slides each. */
  public static final int MAX_PER_BOARD = Bits.MAX_STONES * 11;

  /** How many numbers {@link #placeOf} gives. */
  public static final int PLACES = Vectors.COUNT * Bits.SQUARES;

  private static final int VECTOR_SHIFT = 6;
  private static final int KIND_SHIFT = 10;

  private PackedSlides() {}

  public static int pack(int from, int vector, int kind) {
    return from | vector << VECTOR_SHIFT | kind << KIND_SHIFT;
  }

  public static int from(int slide) {
    return slide & (Bits.SQUARES - 1);
  }

  public static int vector(int slide) {
    return slide >>> VECTOR_SHIFT & (Vectors.COUNT - 1);
  }

  public static int kind(int slide) {
    return (slide & MASK) >>> KIND_SHIFT;
  }

  /** A number for a slide's square and vector alone, which is also the quiet slide from there. */
  public static int placeOf(int slide) {
    return slide & (PLACES - 1);
  }

  /** The passive slide of a packed turn. */
  public static int passiveOf(int turn) {
    return pack(Turns.passive(turn), Turns.vector(turn), QUIET);
  }

  /** The {@linkplain #placeOf place} of a packed turn's aggressive slide. */
  public static int placeOfAttack(int turn) {
    return pack(Turns.aggressive(turn), Turns.vector(turn), QUIET);
  }

  /** The aggressive slide of a legal turn against these stones. */
  public static int attackOf(long theirs, int turn) {
    return of(theirs, Turns.aggressive(turn), Turns.vector(turn));
  }

  /** A legal slide against these stones. */
  static int of(long theirs, int from, int vector) {
    long shoves = Long.bitCount(Slides.path(1L << from, vector) & theirs);
    return pack(
        from, vector, (int) shoves + Long.bitCount(Slides.shovingOff(shoves << from, vector)));
  }
}
