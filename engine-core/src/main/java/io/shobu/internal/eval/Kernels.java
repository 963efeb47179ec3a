package io.shobu.internal.eval;

import static io.shobu.BadInputException.checkInput;
import static java.util.Objects.requireNonNull;

import io.shobu.BadInputException;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;

/**
 * Chooses the kernel. The vector kernel is many times slower than the portable one until the JIT
 * compiler has compiled it, which some JVMs never do. So every JVM begins on the portable kernel,
 * and changes over only if the other wins a {@link KernelTrial}.
 */
public final class Kernels {
  static final Kernel.Factory PORTABLE = PortableKernel::new;

  /** The system property by which a user forces a kernel. */
  private static final String PROPERTY = "shobu.kernel";

  /** Until then the compiler has the search to work on, and a short program may soon end. */
  private static final long EVALUATIONS_BEFORE_TRIAL = 1 << 16;

  private static final AtomicLong EVALUATIONS = new AtomicLong();
  private static final AtomicReference<Choice> CHOICE = new AtomicReference<>(Choice.UNREAD);

  private enum Choice {
    UNREAD,
    UNDECIDED,
    PORTABLE,
    VECTOR
  }

  private Kernels() {}

  /** The name of the kernel: "portable", "vector (on trial)" or such as "vector (256-bit)". */
  public static String name() {
    return switch (choice()) {
      case VECTOR -> "vector (" + VectorSupport.bits() + "-bit)";
      case UNDECIDED -> "vector (on trial)";
      default -> "portable";
    };
  }

  /** Whether it is still open which kernel is the faster one. */
  public static boolean isUndecided() {
    return choice() == Choice.UNDECIDED;
  }

  /** The kernel that is known to be the fastest for a network. */
  static Kernel.Factory fastest(Weights weights) {
    return choice() == Choice.VECTOR ? vectorIfPossible(weights) : PORTABLE;
  }

  static Kernel.Factory vectorIfPossible(Weights weights) {
    return weights.isSmall() && VectorSupport.bits() > 0 ? VectorSupport::newKernel : PORTABLE;
  }

  /** Counts evaluations by the portable kernel, and starts the trial once there are enough. */
  static void noteUse(Weights weights, int evaluations) {
    if (isUndecided()
        && weights.isSmall()
        && EVALUATIONS.addAndGet(evaluations) == EVALUATIONS_BEFORE_TRIAL) {
      Thread trial = new Thread(() -> decide(weights), "shobu-kernel-trial");
      trial.setDaemon(true);
      trial.start();
    }
  }

  private static void decide(Weights weights) {
    boolean won = false;
    try {
      won = VectorSupport.bits() > 0 && KernelTrial.isWonBy(VectorSupport::newKernel, weights);
    } finally {
      CHOICE.set(won ? Choice.VECTOR : Choice.PORTABLE);
    }
  }

  /** Read on first use, so that a wrong value is an exception for the caller and no worse. */
  private static Choice choice() {
    if (CHOICE.get() == Choice.UNREAD) {
      String wanted = System.getProperty(PROPERTY, "auto").toLowerCase(Locale.ROOT);
      CHOICE.compareAndSet(Choice.UNREAD, read(wanted));
    }
    return requireNonNull(CHOICE.get());
  }

  private static Choice read(String wanted) {
    return switch (wanted) {
      case "auto" -> VectorSupport.hasModule() ? Choice.UNDECIDED : Choice.PORTABLE;
      case "portable" -> Choice.PORTABLE;
      case "vector" -> {
        checkInput(
            VectorSupport.bits() > 0,
            "%s is vector, which needs --add-modules jdk.incubator.vector and a processor with vectors",
            PROPERTY);
        yield Choice.VECTOR;
      }
      default ->
          throw new BadInputException(
              PROPERTY + " must be auto, portable or vector, not " + wanted);
    };
  }
}
