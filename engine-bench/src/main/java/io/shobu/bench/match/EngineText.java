package io.shobu.bench.match;

import static io.shobu.BadInputException.checkInput;
import static io.shobu.text.Text.quote;
import static java.util.Objects.requireNonNullElseGet;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.File;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The syntax of an {@code --engine} argument: {@code key=value} fields, separated by commas. A
 * comma is part of a value unless a key follows it, and always within quotes in {@code cmd}.
 *
 * @param fields by their keys in lower case, but for {@code cmd} and the options
 */
record EngineText(List<String> command, Map<String, String> fields, Map<String, String> options) {
  private static final String OPTION_PREFIX = "option.";
  private static final Pattern KEY = Pattern.compile(" *((?i:option)\\.[^=,]+|[A-Za-z][\\w-]*) *=");

  static EngineText parse(String text) {
    checkInput(CharMatcher.javaIsoControl().matchesNoneOf(text), "it holds a control character");
    List<String> command = new ArrayList<>();
    Map<String, String> fields = new LinkedHashMap<>();
    Map<String, String> options = new LinkedHashMap<>();
    for (int at = 0; at < text.length(); at++) {
      Matcher found = KEY.matcher(text).region(at, text.length());
      checkInput(found.lookingAt(), "write it as name=NAME,cmd=PROGRAM ARGUMENTS");
      String key = Ascii.toLowerCase(found.group(1));
      if (key.equals("cmd")) {
        checkInput(command.isEmpty(), "cmd is given twice");
        at = readCommand(text, found.end(), command, end -> isSeparator(text, end));
      } else {
        at = endOfValue(text, found.end());
        String value = text.substring(found.end(), at).strip();
        if (key.startsWith(OPTION_PREFIX)) {
          put(options, found.group(1).substring(OPTION_PREFIX.length()).strip(), value);
        } else {
          put(fields, key, value);
        }
      }
    }
    checkInput(!command.isEmpty() && !command.get(0).isEmpty(), "cmd=PROGRAM is missing");
    return new EngineText(command, fields, options);
  }

  /** The players, each under its own name or else its program's. */
  static List<Player> players(List<EngineText> engines) {
    // The names that were given are taken first, so that a program's name never clashes with one.
    Set<String> taken = new HashSet<>();
    engines.forEach(engine -> taken.add(engine.fields.getOrDefault("name", "")));
    return engines.stream().map(engine -> engine.player(taken)).toList();
  }

  /** The words of a command that stands alone, so that no comma ends it. */
  static List<String> words(String command) {
    List<String> words = new ArrayList<>();
    readCommand(command, 0, words, at -> false);
    return words;
  }

  /** Returns this, or throws if a field does not suit a player. */
  EngineText checked() {
    Player unused = player(new HashSet<>());
    return this;
  }

  private Player player(Set<String> taken) {
    Map<String, String> settings = new LinkedHashMap<>(fields);
    String name = requireNonNullElseGet(settings.remove("name"), () -> freeName(taken));
    Player player = Player.process(name, command);
    settings.forEach(player::set);
    options.forEach(player::option);
    return player;
  }

  /** The program's file name, with a number from 2 if that is taken. */
  private String freeName(Set<String> taken) {
    String file = new File(command.get(0)).getName();
    String name = file;
    for (int number = 2; !taken.add(name); number++) {
      name = file + "-" + number;
    }
    return name;
  }

  private static void put(Map<String, String> map, String key, String value) {
    checkInput(map.putIfAbsent(key, value) == null, "%s is given twice", quote(key));
  }

  private static int endOfValue(String text, int start) {
    int at = start;
    while (at < text.length() && !isSeparator(text, at)) {
      at++;
    }
    return at;
  }

  private static boolean isSeparator(String text, int at) {
    return text.charAt(at) == ','
        && (at == text.length() - 1 || KEY.matcher(text).region(at + 1, text.length()).lookingAt());
  }

  /** Splits at spaces outside quotes. A backslash is an ordinary character, as in Windows paths. */
  @CanIgnoreReturnValue
  private static int readCommand(String text, int start, List<String> words, IntPredicate isEnd) {
    int at = start;
    while (at < text.length() && !isEnd.test(at)) {
      at = text.charAt(at) == ' ' ? at + 1 : readWord(text, at, words, isEnd);
    }
    return at;
  }

  private static int readWord(String text, int start, List<String> words, IntPredicate isEnd) {
    StringBuilder word = new StringBuilder();
    int at = start;
    while (at < text.length() && text.charAt(at) != ' ' && !isEnd.test(at)) {
      char next = text.charAt(at);
      if (next == '"' || next == '\'') {
        int close = text.indexOf(next, at + 1);
        checkInput(close >= 0, "a %s in cmd is never closed", next);
        word.append(text, at + 1, close);
        at = close + 1;
      } else {
        word.append(next);
        at++;
      }
    }
    words.add(word.toString());
    return at;
  }
}
