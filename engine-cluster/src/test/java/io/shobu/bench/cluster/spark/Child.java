package io.shobu.bench.cluster.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.spark.launcher.JavaModuleOptions;

/** A process of the test's own, whose stdout and stderr it can wait on. */
final class Child implements AutoCloseable {
  static final Path CHECKOUT = Path.of(System.getProperty("shobu.checkout")).normalize();
  static final Path TARGET = CHECKOUT.resolve("engine-cluster/target");

  private static final List<String> OPTIONS =
      List.of(
          // These JVMs are too short-lived to repay the optimising compiler.
          "-XX:TieredStopAtLevel=1",
          "-Dspark.executor.extraJavaOptions=-XX:TieredStopAtLevel=1",
          // A loaded machine must not be taken for a silent master.
          "-Dshobu.spark.wait=600");

  private final Process process;
  private final BufferedReader output;
  private final List<String> lines = new ArrayList<>();
  private boolean ended;

  private Child(ProcessBuilder builder, Path folder) throws IOException {
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    builder.environment().put("SPARK_LOCAL_IP", "127.0.0.1");
    builder.environment().put("SPARK_HOME", TARGET.resolve("spark").toString());
    builder.environment().put("SPARK_SCALA_VERSION", "2.13");
    builder.environment().put("SPARK_LOCAL_DIRS", folder.toString());
    process = builder.directory(folder.toFile()).redirectErrorStream(true).start();
    output = process.inputReader(UTF_8);
    Driver.DAEMONS.newThread(this::read).start();
  }

  /** Runs the launcher with some JVM options, and arguments that are separated by spaces. */
  static Child bench(Path folder, String options, String arguments) throws IOException {
    List<String> command = new ArrayList<>(List.of(CHECKOUT + "/bin/shobu-bench"));
    command.addAll(Splitter.on(' ').splitToList(arguments));
    ProcessBuilder builder = new ProcessBuilder(command);
    builder.environment().put("SHOBU_JAVA_OPTS", String.join(" ", OPTIONS) + " " + options);
    return new Child(builder, folder);
  }

  /** Runs one of Spark's programs, with none of our classes on its class path. */
  static Child spark(Path folder, String program, List<String> arguments) throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of(JavaModuleOptions.defaultModuleOptionArray()));
    command.addAll(OPTIONS);
    command.addAll(List.of("-XX:+UseSerialGC", "-Xmx1g", "-Dspark.master.rest.enabled=false"));
    command.addAll(List.of("-cp", TARGET + "/spark/jars/*", "org.apache.spark.deploy." + program));
    command.addAll(arguments);
    return new Child(new ProcessBuilder(command), folder);
  }

  /** Waits for a line in which the pattern is found, and returns what it matched. */
  synchronized String await(String regex) throws InterruptedException {
    Pattern pattern = Pattern.compile(regex);
    for (int next = 0; ; next++) {
      while (next == lines.size() && !ended) {
        wait();
      }
      assertThat(next).as("no line has '%s' in:%n%s", regex, lines).isLessThan(lines.size());
      Matcher matcher = pattern.matcher(lines.get(next));
      if (matcher.find()) {
        return matcher.group();
      }
    }
  }

  /** Waits for the process to exit with this status, and returns all that it wrote. */
  synchronized String finish(int status) throws InterruptedException {
    while (!ended) {
      wait();
    }
    String text = String.join("\n", lines);
    assertThat(process.waitFor()).as("%s", text).isEqualTo(status);
    return text;
  }

  /** Asks the process to stop, as Ctrl-C does. */
  void signal() {
    process.toHandle().destroy();
  }

  /** Kills the process and its descendants at once, as a power cut would. */
  @Override
  public void close() {
    List<ProcessHandle> descendants = process.descendants().toList();
    process.toHandle().destroyForcibly();
    descendants.forEach(ProcessHandle::destroyForcibly);
    process.onExit().join();
  }

  private void read() {
    try {
      output.lines().forEach(this::add);
    } finally {
      synchronized (this) {
        ended = true;
        notifyAll();
      }
    }
  }

  private synchronized void add(String line) {
    lines.add(line);
    notifyAll();
  }
}
