package io.shobu.play.server;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.shobu.protocol.io.AtomicFiles;
import io.shobu.record.GameFormat;
import io.shobu.record.SavedGames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;

/** The file of one table. */
final class TableFile {
  private static final int VERSION = 1;
  private static final int MAX_BYTES = 64 << 20;
  private static final int MAX_STREAK = 1_000_000;

  private final Path path;
  private final boolean scored;

  /** Only the streak's file is {@code scored}. */
  TableFile(Path path, boolean scored) {
    this.path = path;
    this.scored = scored;
  }

  /**
   * Reads the file, if there is one. A damaged one is renamed and reported.
   *
   * @throws IOException if it cannot be read or is from a later release; it then stays as it is
   */
  Optional<TableState> load(Consumer<String> report) throws IOException {
    if (Files.notExists(path)) {
      return Optional.empty();
    }
    try {
      checkArgument(Files.isRegularFile(path), "it is not an ordinary file");
      checkArgument(Files.size(path) <= MAX_BYTES, "it is far too large");
      Fields fields = Fields.parse(Files.readAllBytes(path));
      checkVersion(fields.number("version", 1, Integer.MAX_VALUE));
      return Optional.of(decode(fields));
    } catch (IllegalArgumentException damage) {
      report.accept(
          "%s is damaged (%s). It has been kept as %s, and %s starts afresh."
              .formatted(
                  path.getFileName(),
                  damage.getMessage(),
                  setAside(),
                  scored ? "the streak" : "practice"));
      return Optional.empty();
    }
  }

  void save(TableState state) throws IOException {
    byte[] json = (encode(state).toPrettyString() + "\n").getBytes(UTF_8);
    AtomicFiles.write(path, json, AtomicFiles.Durability.SYNCED);
  }

  private void checkVersion(int version) throws IOException {
    if (version > VERSION) {
      throw new IOException(
          "%s is version %s, from a later Shobu Engine, and this one reads up to version %s;"
                  .formatted(path, version, VERSION)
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

  private static ObjectNode encode(TableState state) {
    Sitting sitting = state.sitting();
    ObjectNode json = JsonNodeFactory.instance.objectNode();
    json.put("version", VERSION).put("revision", state.revision());
    if (state.run() != null) {
      json.put("streak", state.run().streak()).put("best", state.run().best());
    }
    return json.put("level", sitting.level())
        .put("side", Fields.spell(sitting.side()))
        .put("seed", sitting.seed())
        .put("cutAtDepth", sitting.cutAtDepth())
        .put("game", new String(SavedGames.toBytes(sitting.saved(), GameFormat.TEXT), UTF_8));
  }

  private TableState decode(Fields json) {
    Run run =
        scored
            ? new Run(json.number("streak", 0, MAX_STREAK), json.number("best", 0, MAX_STREAK))
            : null;
    Sitting sitting =
        new Sitting(
            SavedGames.read(json.text("game").getBytes(UTF_8), "its game"),
            json.number("level", scored ? 1 : Sitting.TWO_PEOPLE, MAX_STREAK + 1),
            json.side("side"),
            json.wholeNumber("seed"),
            json.has("cutAtDepth") ? json.number("cutAtDepth", 0, MAX_STREAK) : null);
    return new TableState(json.wholeNumber("revision"), run, sitting);
  }
}
