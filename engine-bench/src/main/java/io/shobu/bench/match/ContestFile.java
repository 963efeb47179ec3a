package io.shobu.bench.match;

import static io.shobu.BadInputException.checkInput;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.io.CharStreams;
import io.shobu.BadInputException;
import io.shobu.record.text.TextInput;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlTable;

/** Reads a contest's TOML file, whose keys are the {@link TournamentOptions}. */
final class ContestFile {
  private static final int VERSION = 1;
  private static final int MAX_KIBIBYTES = 256;
  private static final CharMatcher BYTE_ORDER_MARK = CharMatcher.is('\uFEFF');
  private static final Set<String> PATHS = Set.of("out", "openings");
  private static final Set<String> NAME_LISTS = Set.of("withdraw", "mix");
  private static final Set<String> NUMBER_PAIRS = Set.of("sprt", "sprt-errors");
  private static final Set<String> RULES = Set.of("resign", "draw");

  private final Path file;
  private final Map<String, List<String>> options = new LinkedHashMap<>();
  private final List<EngineText> engines = new ArrayList<>();

  private ContestFile(Path file) {
    this.file = file;
  }

  static void read(Path file, TournamentBuilder to) throws IOException {
    new ContestFile(file).readInto(to);
  }

  private void readInto(TournamentBuilder to) throws IOException {
    TomlTable toml = parse();
    Object version = toml.get("version");
    if (version != null) {
      // First, because a newer file may have keys that are unknown here.
      at(toml, "version", () -> checkVersion(new Setting("version", text(version)).number()));
    }
    forEach(toml, this::take);
    to.replacePlayers(EngineText.players(engines), file.resolveSibling(""));
    TournamentOptions.apply(options, to, (key, setting) -> at(toml, key, setting));
  }

  private TomlTable parse() throws IOException {
    checkInput(!Files.isDirectory(file), "%s is a folder, not a TOML file", file);
    byte[] bytes;
    try (InputStream in = Files.newInputStream(file)) {
      bytes = in.readNBytes((MAX_KIBIBYTES << 10) + 1);
    }
    checkInput(
        bytes.length <= MAX_KIBIBYTES << 10, "%s is larger than %s KiB", file, MAX_KIBIBYTES);
    String text = CharStreams.toString(TextInput.of(bytes).text());
    TomlParseResult toml = Toml.parse(BYTE_ORDER_MARK.trimLeadingFrom(text));
    if (toml.hasErrors()) {
      TomlParseError error = toml.errors().get(0);
      throw new LineException(file, error.position().line(), error);
    }
    return toml;
  }

  private static void checkVersion(long version) {
    checkInput(version <= VERSION, "a file of version %s needs a newer release", version);
    checkInput(version == VERSION, "the version is %s, not %s", VERSION, version);
  }

  private void take(String key, Object value) {
    if (key.equals("version")) {
      return;
    }
    TournamentOptions.checkKey(key);
    checkInput(!key.equals("replay"), "replay would start afresh at each run: give --replay once");
    if (key.equals(TournamentOptions.ENGINE)) {
      checkInput(
          value instanceof TomlArray && items(value).stream().allMatch(TomlTable.class::isInstance),
          "write [[engine]] above each engine");
      TomlArray tables = (TomlArray) value;
      for (int i = 0; i < tables.size(); i++) {
        takeEngine(tables.getTable(i), tables.inputPositionOf(i).line());
      }
    } else if (PATHS.contains(key)) {
      options.put(
          key, List.of(file.resolveSibling(new Setting(key, text(value)).path()).toString()));
    } else if (NAME_LISTS.contains(key)) {
      options.put(key, texts(value));
    } else if (NUMBER_PAIRS.contains(key)) {
      options.put(key, List.of(String.join(",", texts(value))));
    } else if (RULES.contains(key) && value instanceof Boolean isOn) {
      options.put(key, isOn ? List.of("") : List.of());
    } else if (RULES.contains(key) && value instanceof TomlTable rule) {
      options.put(
          key,
          List.of(
              rule.entrySet().stream()
                  .map(field -> field.getKey() + "=" + text(field.getValue()))
                  .collect(joining(","))));
    } else {
      options.put(key, List.of(text(value)));
    }
  }

  private void takeEngine(TomlTable table, int line) {
    List<String> command = new ArrayList<>();
    Map<String, String> fields = new LinkedHashMap<>();
    Map<String, String> ugiOptions = new LinkedHashMap<>();
    forEach(
        table,
        (key, value) -> {
          if (key.equals("cmd")) {
            command.addAll(value instanceof String words ? EngineText.words(words) : texts(value));
          } else if (key.equals("option") && value instanceof TomlTable named) {
            forEach(named, (name, option) -> ugiOptions.put(name, text(option)));
          } else {
            fields.put(key, text(value));
            EngineText unused = new EngineText(List.of("any"), fields, Map.of()).checked();
          }
        });
    at(
        line,
        () -> {
          checkInput(!command.isEmpty(), "this engine has no cmd");
          engines.add(new EngineText(command, fields, ugiOptions).checked());
        });
  }

  private static List<?> items(Object value) {
    return value instanceof TomlArray array ? array.toList() : List.of(value);
  }

  private static List<String> texts(Object value) {
    return items(value).stream().map(ContestFile::text).toList();
  }

  private static String text(Object value) {
    if (value instanceof Double number && Double.isFinite(number)) {
      return BigDecimal.valueOf(number).toPlainString();
    }
    checkInput(
        value instanceof String || value instanceof Long || value instanceof Boolean,
        "it takes one value: text in quotes, a number, true or false");
    return value.toString();
  }

  private void forEach(TomlTable table, BiConsumer<String, Object> reader) {
    for (Map.Entry<String, Object> entry : table.entrySet()) {
      at(table, entry.getKey(), () -> reader.accept(entry.getKey(), entry.getValue()));
    }
  }

  private void at(TomlTable table, String key, Runnable step) {
    at(requireNonNull(table.inputPositionOf(List.of(key))).line(), step);
  }

  private void at(int line, Runnable step) {
    try {
      step.run();
    } catch (LineException hasItsLine) {
      throw hasItsLine;
    } catch (BadInputException e) {
      throw new LineException(file, line, e);
    }
  }

  /** An error that names its line. */
  private static final class LineException extends BadInputException {
    private static final long serialVersionUID = 1L;

    LineException(Path file, int line, Exception cause) {
      super(file + ", line " + line + ": " + cause.getMessage(), cause);
    }
  }
}
