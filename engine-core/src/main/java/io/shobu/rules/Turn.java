package io.shobu.rules;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import io.shobu.internal.board.Turns;
import io.shobu.text.Text;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A passive slide and an aggressive one, written {@code 0a1a2:1b1b2}. Whether the two go together
 * is for {@link Position#isLegal} to say. Turns sort as their text does.
 */
public final class Turn implements Comparable<Turn> {
  private static final Pattern PATTERN = Pattern.compile(Slide.SYNTAX + ":" + Slide.SYNTAX);

  private final Slide passive;
  private final Slide aggressive;

  private Turn(Slide passive, Slide aggressive) {
    this.passive = passive;
    this.aggressive = aggressive;
  }

  /** {@return the turn made of these two slides} */
  public static Turn of(Slide passive, Slide aggressive) {
    return new Turn(requireNonNull(passive), requireNonNull(aggressive));
  }

  /**
   * Reads a turn such as {@code 0a1a2:1b1b2}, in either letter case and with any spaces.
   *
   * @throws NotationException if the text is not two slides joined by a colon
   * @throws IllegalTurnException if a slide is not one or two squares in a straight line
   */
  @JsonCreator
  public static Turn parse(String text) {
    String plain = Text.squeeze(text);
    if (!PATTERN.matcher(plain).matches()) {
      throw new NotationException(Fault.NOT_A_TURN.of(text));
    }
    try {
      return new Turn(Slide.read(plain, 0), Slide.read(plain, plain.indexOf(':') + 1));
    } catch (IllegalTurnException e) {
      throw new IllegalTurnException(e.explanation().orElseThrow().with("within", plain));
    }
  }

  /** {@return the quiet slide on a home board} */
  public Slide passive() {
    return passive;
  }

  /** {@return the slide on a board of the other colour, which may shove} */
  public Slide aggressive() {
    return aggressive;
  }

  @Override
  public int compareTo(Turn other) {
    int order = passive.compareTo(other.passive);
    return order != 0 ? order : aggressive.compareTo(other.aggressive);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Turn turn
        && passive.equals(turn.passive)
        && aggressive.equals(turn.aggressive);
  }

  @Override
  public int hashCode() {
    return passive.hashCode() << Short.SIZE | aggressive.hashCode();
  }

  /** {@return the turn in notation, such as {@code 0a1a2:1b1b2}} */
  @JsonValue
  @Override
  public String toString() {
    return passive + ":" + aggressive;
  }

  /** Keeps the passive slide's vector only, so compare the two vectors first. */
  int pack() {
    return Turns.pack(passive.from().index(), aggressive.from().index(), passive.vector());
  }

  static Turn unpack(int turn) {
    int vector = Turns.vector(turn);
    return new Turn(
        Slide.unpack(Turns.passive(turn), vector), Slide.unpack(Turns.aggressive(turn), vector));
  }
}
