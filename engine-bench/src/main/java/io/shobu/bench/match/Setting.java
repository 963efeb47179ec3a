package io.shobu.bench.match;

import static io.shobu.text.Text.quote;

import com.google.common.base.Ascii;
import com.google.common.base.Enums;
import com.google.common.collect.ImmutableMap;
import com.google.common.primitives.Longs;
import io.shobu.BadInputException;
import io.shobu.bench.match.TournamentBuilder.SprtModel;
import io.shobu.client.Protocol;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Function;

/** A setting as it was typed, and the ways to read it. */
record Setting(String key, String value) {
  /** The keys that give a limit, to one engine or to all. */
  static final ImmutableMap<String, Function<Setting, TimeControl>> LIMITS =
      ImmutableMap.of(
          "tc", text -> TimeControl.clock(text.value()),
          "movetime", text -> TimeControl.moveTime(text.millis()),
          "nodes", text -> TimeControl.nodes(text.number()),
          "depth", text -> TimeControl.depth(text.number()));

  long number() {
    Long number = Longs.tryParse(value);
    if (number == null) {
      throw isNot("a whole number");
    }
    return number;
  }

  int count() {
    if (number() != (int) number()) {
      throw isNot("a number of at most " + Integer.MAX_VALUE);
    }
    return (int) number();
  }

  Path path() {
    try {
      return Path.of(value);
    } catch (InvalidPathException e) {
      throw new BadInputException(key + ": " + e.getReason(), e);
    }
  }

  SprtModel sprtModel() {
    return Enums.getIfPresent(SprtModel.class, Ascii.toUpperCase(value))
        .toJavaUtil()
        .orElseThrow(() -> isNot("normalized or logistic"));
  }

  Duration millis() {
    return Duration.ofMillis(number());
  }

  boolean isOn() {
    return switch (Ascii.toLowerCase(value)) {
      case "on", "true" -> true;
      case "off", "false" -> false;
      default -> throw isNot("on or off");
    };
  }

  Protocol protocol() {
    return Enums.getIfPresent(Protocol.class, Ascii.toUpperCase(value))
        .toJavaUtil()
        .orElseThrow(() -> isNot("ugi, usp or line"));
  }

  private BadInputException isNot(String kind) {
    return new BadInputException(key + " is " + kind + ", not " + quote(value));
  }
}
