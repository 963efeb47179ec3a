package io.shobu.bench.cluster.spark;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableList;
import io.shobu.bench.match.game.Batch;
import io.shobu.bench.match.game.EngineConfig;
import io.shobu.bench.network.EvaluatorSpec;
import io.shobu.files.AtomicFiles;
import io.shobu.protocol.cli.Main;
import io.shobu.protocol.io.Programs;
import java.io.File;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.spark.SparkFiles;

/**
 * The engines of a match that are this engine, which an executor starts from the job's own jar.
 *
 * @param networks those of their EvalFile options, by the engine's name
 */
record OwnEngines(Set<String> names, Map<String, EvaluatorSpec> networks) implements Serializable {
  private static final String NETWORK_OPTION = "EvalFile";

  /** The values of EvalFile that name no file. */
  private static final Set<String> BUNDLED = Set.of("", "<bundled>", "<empty>");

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
      return Path.of(OwnEngines.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IllegalStateException("the job's jar cannot be found", e);
    }
  }

  /** Finds them in a run's first job, and reads their networks. Only a match has any. */
  static OwnEngines in(Object job) throws IOException {
    OwnEngines own = new OwnEngines(new HashSet<>(), new HashMap<>());
    if (job instanceof Batch batch) {
      for (EngineConfig engine : batch.settings().engines()) {
        own.addIfOwn(engine);
      }
    }
    return own;
  }

  /** A job with these engines started in the way that works where it runs. */
  @SuppressWarnings("unchecked") // A batch stays a batch.
  <J> J onThisMachine(J job) {
    return job instanceof Batch batch
        ? (J) new Batch(batch.settings().with(this::fromJar), batch.pairings())
        : job;
  }

  private void addIfOwn(EngineConfig engine) throws IOException {
    // A working folder is on the worker, and so is the program that it may hold.
    if (engine.directory() != null || !isMeantBy(engine.command().get(0))) {
      return;
    }
    names.add(engine.name());
    for (Map.Entry<String, String> option : engine.options().entrySet()) {
      String file = CharMatcher.is('"').trimFrom(option.getValue());
      if (option.getKey().equalsIgnoreCase(NETWORK_OPTION) && !BUNDLED.contains(file)) {
        networks.put(engine.name(), EvaluatorSpec.fromFile(Path.of(file)));
      }
    }
  }

  /**
   * Whether a program is this engine: the launcher of the checkout that built the jar, or the bare
   * name where that means nothing else. Another release's launcher is a foreign engine.
   */
  private static boolean isMeantBy(String program) {
    Path launcher = jar().resolveSibling("../../bin/" + NAME).normalize();
    if (program.contains(File.separator)) {
      return isSameFile(Path.of(program), launcher);
    }
    return Programs.onPath(program)
        .map(file -> isSameFile(file, launcher))
        .orElse(program.equals(NAME));
  }

  private EngineConfig fromJar(EngineConfig engine) {
    if (!names.contains(engine.name())) {
      return engine;
    }
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(FLAGS);
    command.addAll(List.of("-cp", jar().toString(), Main.class.getName()));
    command.addAll(engine.command().subList(1, engine.command().size()));
    Map<String, String> options = new LinkedHashMap<>(engine.options());
    EvaluatorSpec network = networks.get(engine.name());
    if (network != null) {
      String file = fileOf(network).toString();
      options.replaceAll((name, value) -> name.equalsIgnoreCase(NETWORK_OPTION) ? file : value);
    }
    return engine.with(command, options);
  }

  /** Written once, in the folder that Spark keeps for the job's files. */
  private static synchronized Path fileOf(EvaluatorSpec network) {
    Path file = Path.of(SparkFiles.get("%08x.net".formatted(network.checksum()))).toAbsolutePath();
    try {
      if (!Files.exists(file)) {
        AtomicFiles.write(file, network.toBytes());
      }
      return file;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static boolean isSameFile(Path one, Path other) {
    try {
      return Files.isSameFile(one, other);
    } catch (IOException missing) {
      return false;
    }
  }
}
