package io.shobu.bench.match.store;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import io.shobu.bench.match.game.EngineConfig;
import io.shobu.protocol.io.Programs;
import io.shobu.text.Text;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Who played under an engine's name.
 *
 * @param idName what it called itself, or nothing
 * @param files the SHA-256 of each file that its command and options name
 */
record Identity(String idName, Map<String, String> files) {
  /** An engine's log changes whenever it plays, and is no part of it. */
  private static final Pattern LOG =
      Pattern.compile("(?i)(^|[^a-z])log(file)?([^a-z]|$)|(?-i:Log)");

  /** A file may be named within a word, as in {@code --net=a.bin} or a class path. */
  private static final Splitter PARTS = Splitter.on(CharMatcher.anyOf("=" + File.pathSeparator));

  /** The checksums of an engine's files as they are now. */
  static Map<String, String> filesOf(EngineConfig engine) throws IOException {
    Path folder = Path.of(requireNonNullElse(engine.directory(), ""));
    Map<String, String> files = new LinkedHashMap<>();
    for (String word : wordsOf(engine)) {
      add(files, folder, word);
    }
    if (!engine.isBot()) {
      String program = engine.command().get(0);
      add(files, folder, program);
      add(files, Path.of(""), program);
      // One on the PATH with a file to run is an interpreter, whose updates are not the engine's.
      Optional<Path> onPath = files.isEmpty() ? Programs.onPath(program) : Optional.empty();
      if (onPath.isPresent()) {
        files.put(program, checksum(onPath.get()));
      }
    }
    return files;
  }

  /** Words for how another differs from this, if it does. A file that either lacks says nothing. */
  Optional<String> differenceFrom(Identity now) {
    if (!idName.equals(now.idName)) {
      return Optional.of("it was " + Text.quote(idName) + " and is now " + Text.quote(now.idName));
    }
    return files.entrySet().stream()
        .filter(
            file -> !now.files.getOrDefault(file.getKey(), file.getValue()).equals(file.getValue()))
        .map(file -> file.getKey() + " is not the file that it was")
        .findFirst();
  }

  private static List<String> wordsOf(EngineConfig engine) {
    List<String> words = new ArrayList<>();
    for (int i = 1; i < engine.command().size(); i++) {
      String before = engine.command().get(i - 1);
      String word = engine.command().get(i);
      String flag = word.startsWith("-") ? PARTS.splitToList(word).get(0) : before;
      if (!(flag.startsWith("-") && LOG.matcher(flag).find())) {
        words.add(word);
        PARTS.split(word).forEach(words::add);
      }
    }
    engine.options().forEach((name, value) -> words.add(LOG.matcher(name).find() ? "" : value));
    words.removeIf(word -> word.endsWith(".log"));
    return words;
  }

  private static void add(Map<String, String> files, Path folder, String word) throws IOException {
    File file =
        new File(word).isAbsolute()
            ? new File(word)
            : new File(folder.toAbsolutePath().toFile(), word);
    if (file.isFile() && file.canRead() && !files.containsKey(word)) {
      files.put(word, checksum(file.toPath()));
    }
  }

  private static String checksum(Path file) throws IOException {
    return MoreFiles.asByteSource(file).hash(Hashing.sha256()).toString();
  }
}
