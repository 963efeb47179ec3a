package io.shobu.client;

import io.shobu.protocol.io.Programs;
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
final class ProcessTree {
  private static final Optional<Path> SETSID = Programs.onPath("setsid");
  private static final String GUARD_SCRIPT = "read -r _; kill -s KILL -- \"-$0\"";
  private static final Duration TIME_TO_DIE = Duration.ofSeconds(10);

  private final Process root;
  private final @Nullable Process guard;

  private ProcessTree(Process root, @Nullable Process guard) {
    this.root = root;
    this.guard = guard;
  }

  static ProcessTree start(List<String> given, @Nullable Path directory) throws IOException {
    List<String> command = new ArrayList<>(given);
    ProcessBuilder builder = new ProcessBuilder();
    if (directory != null) {
      if (!Files.isDirectory(directory)) {
        throw new IOException("its working folder " + directory + " does not exist");
      }
      command.set(0, locate(command.get(0), directory));
      builder.directory(directory.toFile());
    }
    if (SETSID.isEmpty()) {
      return new ProcessTree(builder.command(command).start(), null);
    }
    checkProgram(command.get(0));
    String setsid = SETSID.get().toAbsolutePath().toString();
    command.add(0, setsid);
    Process root = builder.command(command).start();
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

  /** Systems differ on which folder a relative path starts from, so it is made absolute. */
  private static String locate(String program, Path directory) {
    if (Programs.isProgram(directory.resolve(program))) {
      return directory.resolve(program).toAbsolutePath().toString();
    }
    return Path.of(program).getParent() == null
        ? program
        : Path.of(program).toAbsolutePath().toString();
  }

  /** Behind setsid, a missing program would look like one that started and crashed. */
  private static void checkProgram(String program) throws IOException {
    Path path = Path.of(program);
    if (!program.contains(File.separator)) {
      if (Programs.onPath(program).isEmpty()) {
        String hint = Files.exists(path) ? "; for the file here, write ./" + program : "";
        throw new IOException("there is no program " + program + " on the PATH" + hint);
      }
    } else if (!Programs.isProgram(path)) {
      throw new IOException(
          program + (Files.exists(path) ? " is not an executable file" : " does not exist"));
    }
  }
}
