package io.shobu.bench.cluster.spark;

import com.google.common.base.CharMatcher;
import io.shobu.bench.engine.EvaluatorSpec;
import io.shobu.bench.match.play.Conditions;
import io.shobu.bench.match.play.EngineSpec;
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
final class Luggage implements Closeable {
  /** The values of EvalFile that name no file. */
  private static final Set<String> BUNDLED = Set.of("", "<bundled>", "<empty>");

  private final Path folder;
  private final List<Path> files = new ArrayList<>();
  private final Map<String, OwnEngine> ownEngines = new HashMap<>();

  private Luggage(Path folder) {
    this.folder = folder;
  }

  static Luggage pack(Conditions conditions) throws IOException {
    Luggage luggage = new Luggage(Files.createTempDirectory("shobu-cluster"));
    try {
      for (EngineSpec engine : conditions.engines()) {
        if (OwnEngine.isMeantBy(engine.command().get(0))) {
          luggage.ownEngines.put(engine.name(), new OwnEngine(luggage.addNetwork(engine)));
        }
      }
      return luggage;
    } catch (IOException | RuntimeException e) {
      luggage.close();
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

  private @Nullable String addNetwork(EngineSpec engine) throws IOException {
    String name = null;
    for (Map.Entry<String, String> option : engine.options().entrySet()) {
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
