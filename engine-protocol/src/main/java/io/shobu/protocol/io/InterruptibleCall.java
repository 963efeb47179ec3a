package io.shobu.protocol.io;

import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A call whose thread can be interrupted while it runs, and no later. Cancelling a future would
 * interrupt it too, but lose the answer.
 */
public final class InterruptibleCall<T> implements Callable<T> {
  private final Supplier<T> body;
  private @Nullable Thread thread;
  private boolean interrupted;

  public InterruptibleCall(Supplier<T> body) {
    this.body = body;
  }

  @Override
  public T call() {
    runOn(Thread.currentThread());
    try {
      return body.get();
    } finally {
      runOn(null);
    }
  }

  /** Interrupts the call now, or as it begins. */
  public synchronized void interrupt() {
    interrupted = true;
    if (thread != null) {
      thread.interrupt();
    }
  }

  private synchronized void runOn(@Nullable Thread current) {
    thread = current;
    if (interrupted) {
      interrupt();
    }
  }
}
