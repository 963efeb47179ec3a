package io.shobu.bench.cli;

import static io.shobu.BadInputException.checkInput;
import static io.shobu.text.Text.quote;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
        at = readCommand(text, found.end(), command);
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
  private static int readCommand(String text, int start, List<String> words) {
    int at = start;
    while (at < text.length() && !isSeparator(text, at)) {
      at = text.charAt(at) == ' ' ? at + 1 : readWord(text, at, words);
    }
    return at;
  }

  private static int readWord(String text, int start, List<String> words) {
    StringBuilder word = new StringBuilder();
    int at = start;
    while (at < text.length() && text.charAt(at) != ' ' && !isSeparator(text, at)) {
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
