package io.shobu.console;

import com.google.common.base.Throwables;
import java.util.Optional;

/** The one line that a program prints when it runs out of memory. */
final class OutOfMemory {
  private static final int MEBIBYTE_BITS = 20;

  /** Made early, since there may be no room for it later. */
  private final String heapAdvice;

  @SuppressWarnings("UnnecessaryStringBuilder") // A JVM's first + is slow, and this is start-up.
  OutOfMemory() {
    long mebibytes = Runtime.getRuntime().maxMemory() >> MEBIBYTE_BITS;
    heapAdvice =
        new StringBuilder("out of memory: Java's heap is limited to ")
            .append(mebibytes)
            .append(" MiB; raise that with, for example, SHOBU_JAVA_OPTS=-Xmx")
            .append(4 * Long.highestOneBit(mebibytes))
            .append('m')
            .toString();
  }

  /** The line, if lack of memory is the cause of a failure, in whichever thread it began. */
  Optional<String> explain(Throwable failure) {
    for (Throwable cause : Throwables.getCausalChain(failure)) {
      if (cause instanceof OutOfMemoryError) {
        // A larger heap is no cure for a lack of threads. Copies of an error have no message.
        String reason = cause.getMessage();
        return Optional.of(
            reason != null && reason.contains("native thread") ? reason : heapAdvice);
      }
    }
    return Optional.empty();
  }
}
