package io.shobu.bench.cluster.spark;

import com.google.common.collect.ImmutableList;
import io.shobu.bench.match.game.EngineConfig;
import io.shobu.protocol.cli.Main;
import io.shobu.protocol.io.Programs;
import java.io.File;
import java.io.IOException;
import java.io.Serializable;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.SparkFiles;
import org.jspecify.annotations.Nullable;

/**
 * An engine that is this engine, which a worker starts from the job's own jar.
 *
 * @param network the name under which its EvalFile travels, if it has one
 */
record OwnEngine(@Nullable String network) implements Serializable {
  static final String NETWORK_OPTION = "EvalFile";

  private static final String NAME = "shobu";

  /** What bin/shobu and its jar's manifest give the engine. */
  private static final ImmutableList<String> FLAGS =
      ImmutableList.of(
          "-XX:+IgnoreUnrecognizedVMOptions",
          "-XX:MaxRAMPercentage=50",
          "-Xms64m",
          "-Xmn16m",
          "-XX:+UseSerialGC",
          "-XX:+UseTransparentHugePages",
          "-XX:-UsePerfData",
          "-Xlog:disable",
          "-XX:+DisplayVMOutputToStderr",
          "--add-exports=java.base/jdk.internal.module=ALL-UNNAMED");

  /**
   * The job's jar: on the driver where it was built or submitted, on a worker where Spark put it.
   */
  static Path jar() {
    try {
      return Path.of(OwnEngine.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IllegalStateException("the job's jar cannot be found", e);
    }
  }

  /**
   * Whether a program is this engine: the launcher of the checkout that built the jar, or the bare
   * name where that means nothing else. Another release's launcher is a foreign engine.
   */
  static boolean isMeantBy(String program) {
    Path launcher = jar().resolveSibling("../../bin/" + NAME).normalize();
    if (program.contains(File.separator)) {
      return isSameFile(Path.of(program), launcher);
    }
    return Programs.onPath(program)
        .map(file -> isSameFile(file, launcher))
        .orElse(program.equals(NAME));
  }

  EngineConfig onThisWorker(EngineConfig engine) {
    EngineConfig.Program given = engine.program().orElseThrow();
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(FLAGS);
    command.addAll(List.of("-cp", jar().toString(), Main.class.getName()));
    command.addAll(given.command().subList(1, given.command().size()));
    Map<String, String> options = new LinkedHashMap<>(given.options());
    if (network != null) {
      String file = Path.of(SparkFiles.get(network)).toAbsolutePath().toString();
      options.replaceAll((name, value) -> name.equalsIgnoreCase(NETWORK_OPTION) ? file : value);
    }
    return engine.with(
        new EngineConfig.Program(command, given.protocol(), options, null, given.ponder()));
  }

  private static boolean isSameFile(Path one, Path other) {
    try {
      return Files.isSameFile(one, other);
    } catch (IOException missing) {
      return false;
    }
  }
}
