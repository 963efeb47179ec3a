package io.shobu.bench.match.process;

import com.google.common.base.Splitter;
import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * A child process and whatever it starts in turn.
 *
 * <p>Where there is a {@code setsid}, as on Linux, the child gets a process group of its own. A
 * Ctrl-C then does not reach it, which would look like a crash, and a guard kills the whole group
 * when a pipe from us closes, as it does even after a {@code kill -9}. Elsewhere, only the
 * descendants that can still be traced are killed.
 */
public final class ProcessTree {
  private static final Optional<Path> SETSID = onPath("setsid");
  private static final String GUARD_SCRIPT = "read -r _; kill -s KILL -- \"-$0\"";
  private static final Duration TIME_TO_DIE = Duration.ofSeconds(10);

  private final Process root;
  private final @Nullable Process guard;

  private ProcessTree(Process root, @Nullable Process guard) {
    this.root = root;
    this.guard = guard;
  }

  static ProcessTree start(List<String> command) throws IOException {
    if (SETSID.isEmpty()) {
      return new ProcessTree(new ProcessBuilder(command).start(), null);
    }
    checkProgram(command.get(0));
    String setsid = SETSID.get().toString();
    List<String> grouped = new ArrayList<>(List.of(setsid));
    grouped.addAll(command);
    Process root = new ProcessBuilder(grouped).start();
    try {
      return new ProcessTree(
          root,
          new ProcessBuilder(setsid, "sh", "-c", GUARD_SCRIPT, Long.toString(root.pid()))
              .redirectOutput(Redirect.DISCARD)
              .redirectError(Redirect.DISCARD)
              .start());
    } catch (IOException e) {
      root.destroyForcibly();
      throw e;
    }
  }

  Process root() {
    return root;
  }

  /** Kills them all, and waits for the root to go. Any thread may call this, at any time. */
  void kill() {
    // The handle, unlike the Process, leaves the pipes open for their last output to be read.
    if (root.isAlive()) {
      List<ProcessHandle> descendants = root.descendants().toList();
      root.toHandle().destroyForcibly();
      descendants.forEach(ProcessHandle::destroyForcibly);
    }
    if (guard != null) {
      try {
        guard.getOutputStream().close();
      } catch (IOException e) {
        // The guard has gone already.
      }
      awaitExit(guard);
    }
    awaitExit(root);
  }

  private static void awaitExit(Process process) {
    try {
      process.waitFor(TIME_TO_DIE.toMillis(), TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** Behind setsid, a missing program would look like one that started and crashed. */
  private static void checkProgram(String program) throws IOException {
    Path path = Path.of(program);
    if (!program.contains(File.separator)) {
      if (onPath(program).isEmpty()) {
        String hint = Files.exists(path) ? "; for the file here, write ./" + program : "";
        throw new IOException("there is no program " + program + " on the PATH" + hint);
      }
    } else if (!isProgram(path)) {
      throw new IOException(
          program + (Files.exists(path) ? " is not an executable file" : " does not exist"));
    }
  }

  /** The file that a bare program name means. */
  public static Optional<Path> onPath(String program) {
    return Splitter.on(File.pathSeparatorChar)
        .splitToStream(System.getenv().getOrDefault("PATH", ""))
        .map(folder -> new File(folder.isEmpty() ? "." : folder, program))
        .filter(File::isFile)
        .map(File::toPath)
        .filter(ProcessTree::isProgram)
        .findFirst();
  }

  private static boolean isProgram(Path path) {
    return Files.isRegularFile(path) && Files.isExecutable(path);
  }
}
