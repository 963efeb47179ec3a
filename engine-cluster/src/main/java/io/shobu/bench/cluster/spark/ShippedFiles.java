package io.shobu.bench.cluster.spark;

import com.google.common.base.CharMatcher;
import io.shobu.bench.engine.EvaluatorSpec;
import io.shobu.bench.match.game.EngineConfig;
import io.shobu.bench.match.game.GameSettings;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a match's workers need besides the jar. Networks are copied, since Spark knows a file by its
 * name alone, and since a worker that joins late must get the same bytes as the first.
 */
final class ShippedFiles implements Closeable {
  /** The values of EvalFile that name no file. */
  private static final Set<String> BUNDLED = Set.of("", "<bundled>", "<empty>");

  private final Path folder;
  private final List<Path> files = new ArrayList<>();
  private final Map<String, OwnEngine> ownEngines = new HashMap<>();

  private ShippedFiles(Path folder) {
    this.folder = folder;
  }

  static ShippedFiles copy(GameSettings settings) throws IOException {
    ShippedFiles shipped = new ShippedFiles(Files.createTempDirectory("shobu-cluster"));
    try {
      for (EngineConfig engine : settings.engines()) {
        EngineConfig.Program program = engine.program().orElseThrow();
        // A working folder is on the worker, and so is the program that it may hold.
        if (program.directory() == null && OwnEngine.isMeantBy(program.command().get(0))) {
          shipped.ownEngines.put(engine.name(), new OwnEngine(shipped.addNetwork(program)));
        }
      }
      return shipped;
    } catch (IOException | RuntimeException e) {
      shipped.close();
      throw e;
    }
  }

  List<Path> files() {
    return List.copyOf(files);
  }

  Map<String, OwnEngine> ownEngines() {
    return Map.copyOf(ownEngines);
  }

  @Override
  public void close() throws IOException {
    for (Path file : files) {
      Files.deleteIfExists(file);
    }
    Files.delete(folder);
  }

  private @Nullable String addNetwork(EngineConfig.Program program) throws IOException {
    String name = null;
    for (Map.Entry<String, String> option : program.options().entrySet()) {
      String file = CharMatcher.is('"').trimFrom(option.getValue());
      if (option.getKey().equalsIgnoreCase(OwnEngine.NETWORK_OPTION) && !BUNDLED.contains(file)) {
        name = "network-" + files.size() + ".net";
        // Reading it here names a bad file as the user knows it.
        byte[] bytes = EvaluatorSpec.fromFile(Path.of(file)).toBytes();
        files.add(folder.resolve(name));
        Files.write(folder.resolve(name), bytes);
      }
    }
    return name;
  }
}
