package io.shobu.console;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** Stdout, which remembers a failure that {@code System.out} and print writers would swallow. */
public final class StandardOutput extends OutputStream {
  private static final StandardOutput STREAM = new StandardOutput();

  private final FileOutputStream out = new FileOutputStream(FileDescriptor.out);
  private volatile @Nullable IOException failure;

  private StandardOutput() {}

  /** The stream, which has no buffer. */
  public static OutputStream stream() {
    return STREAM;
  }

  /** The status to exit with: the command's own, unless its output was lost, which is reported. */
  public static int exitStatus(String program, int status) {
    IOException failure = STREAM.failure;
    if (failure == null || STREAM.isPipe()) {
      return status;
    }
    System.err.println(program + ": cannot write the output: " + failure.getMessage());
    return Math.max(status, 1);
  }

  @Override
  public void write(int oneByte) throws IOException {
    write(new byte[] {(byte) oneByte});
  }

  @Override
  public void write(byte[] bytes, int start, int length) throws IOException {
    try {
      out.write(bytes, start, length);
    } catch (IOException e) {
      failure = e;
      throw e;
    }
  }

  /**
   * A pipe fails only when its reader wants no more, as {@code head} does, and that is no fault.
   */
  private boolean isPipe() {
    try {
      var unused = out.getChannel().position();
      return false;
    } catch (IOException cannotSeek) {
      return true;
    }
  }
}
