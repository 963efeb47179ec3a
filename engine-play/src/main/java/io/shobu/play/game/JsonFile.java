package io.shobu.play.game;

import static io.shobu.BadInputException.checkInput;

import com.fasterxml.jackson.databind.JsonNode;
import io.shobu.protocol.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * A versioned file in the data folder.
 *
 * @param version the latest that can be read
 * @param subject what starts afresh if the file is damaged, such as "the streak"
 */
public record JsonFile(Path path, int version, String subject) {
  private static final int MAX_BYTES = 64 << 20;

  /**
   * Reads the file, if there is one. A damaged one is renamed and reported.
   *
   * @param decode throws {@link IllegalArgumentException} for content that makes no sense
   * @throws IOException if it cannot be read or is from a later release; it then stays as it is
   */
  public <C extends Record, T> Optional<T> load(
      Class<C> content, Function<C, T> decode, Consumer<String> report) throws IOException {
    if (Files.notExists(path)) {
      return Optional.empty();
    }
    try {
      checkInput(Files.isRegularFile(path), "it is not an ordinary file");
      checkInput(Files.size(path) <= MAX_BYTES, "it is far too large");
      JsonNode json = Json.parse(Files.readAllBytes(path));
      checkVersion(Json.field(json, "version", int.class));
      return Optional.of(decode.apply(Json.bind(json, content)));
    } catch (IllegalArgumentException damage) {
      report.accept(
          "%s is damaged (%s). It has been kept as %s, and %s starts afresh."
              .formatted(path.getFileName(), damage.getMessage(), setAside(), subject));
      return Optional.empty();
    }
  }

  /** Replaces the file atomically, and waits for the disk. */
  public void save(Record content) throws IOException {
    Json.write(path, content);
  }

  private void checkVersion(int found) throws IOException {
    if (Json.inRange("version", found, 1, Integer.MAX_VALUE) > version) {
      throw new IOException(
          "%s is version %s, from a later Shobu Engine, and this one reads up to version %s;"
                  .formatted(path, found, version)
              + " upgrade, or choose another folder with --data");
    }
  }

  private Path setAside() throws IOException {
    for (int number = 1; ; number++) {
      Path aside = path.resolveSibling(path.getFileName() + ".damaged-" + number);
      if (!Files.exists(aside)) {
        return Files.move(path, aside);
      }
    }
  }
}
