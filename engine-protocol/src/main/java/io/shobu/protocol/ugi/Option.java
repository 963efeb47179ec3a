package io.shobu.protocol.ugi;

import static io.shobu.text.Text.quote;

import com.google.common.base.Ascii;
import io.shobu.BadInputException;
import java.util.function.Consumer;
import java.util.function.IntConsumer;

/**
 * One thing that {@code setoption} can set.
 *
 * @param type what follows the name in the option's declaration
 * @param setter takes the value as typed, or throws {@link BadInputException}
 */
record Option(String name, String type, Consumer<String> setter) {
  private static final String BUTTON = "button";

  /** A whole number within a range. */
  static Option spin(String name, int initial, int min, int max, IntConsumer setter) {
    return new Option(
        name,
        "spin default " + initial + " min " + min + " max " + max,
        text -> {
          long value = Arguments.integer(name, text);
          if (value < min || value > max) {
            throw new BadInputException(
                name + " must be from " + min + " to " + max + ", not " + quote(text));
          }
          setter.accept((int) value);
        });
  }

  /** A switch that is off at first. */
  static Option check(String name, Consumer<Boolean> setter) {
    return new Option(
        name,
        "check default false",
        text ->
            setter.accept(
                switch (Ascii.toLowerCase(text)) {
                  case "true" -> true;
                  case "false" -> false;
                  default ->
                      throw new BadInputException(
                          name + " must be true or false, not " + quote(text));
                }));
  }

  /** An action, which takes no value. */
  static Option button(String name, Runnable action) {
    return new Option(name, BUTTON, text -> action.run());
  }

  /** Free text. */
  static Option string(String name, String initial, Consumer<String> setter) {
    return new Option(name, "string default " + initial, setter);
  }

  boolean needsValue() {
    return !type.equals(BUTTON);
  }

  String declaration() {
    return "option name " + name + " type " + type;
  }

  /** Clients change the letter case, and UCI writes {@code Move Overhead} and {@code UCI_}. */
  boolean isCalled(String typed) {
    return plain(name).equals(plain(typed));
  }

  private static String plain(String name) {
    return Ascii.toLowerCase(name).replace(" ", "").replaceFirst("^uci_", "ugi_");
  }
}
