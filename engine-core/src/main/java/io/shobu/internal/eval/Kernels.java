package io.shobu.internal.eval;

import java.util.Optional;

/** Chooses the kernel: vectors where the JVM has their module and the processor gains by them. */
public final class Kernels {
  private static final String VECTOR_KERNEL = "io.shobu.internal.eval.VectorKernel";

  /** Without C2 or Graal, each vector operation is a slow loop that allocates. */
  private static final boolean COMPILES_VECTORS =
      !System.getProperty("java.vm.info", "").matches(".*(interpreted|emulated-client).*")
          && !System.getProperty("java.vm.name", "").matches(".*(OpenJ9|Client|Zero).*");

  private static final int VECTOR_BITS = vectorBits();

  private Kernels() {}

  /** The name of the kernel in use, such as "vector (256-bit)" or "portable". */
  public static String name() {
    return VECTOR_BITS > 0 ? "vector (" + VECTOR_BITS + "-bit)" : "portable";
  }

  /** How many shorts a vector holds. */
  static int lanes() {
    return VECTOR_BITS / Short.SIZE;
  }

  static Kernel fastest(Rows rows, int slots) {
    return VECTOR_BITS > 0 ? vector(rows, slots) : new PortableKernel(rows, slots);
  }

  /** By reflection, since that class is compiled apart from these. */
  private static Kernel vector(Rows rows, int slots) {
    try {
      return Class.forName(VECTOR_KERNEL)
          .asSubclass(Kernel.class)
          .getDeclaredConstructor(Rows.class, int.class)
          .newInstance(rows, slots);
    } catch (ReflectiveOperationException e) {
      if (e.getCause() instanceof OutOfMemoryError full) {
        throw full;
      }
      throw new IllegalStateException("the vector kernel cannot be made", e);
    }
  }

  /** The width of the vectors to use, or 0 for none. */
  private static int vectorBits() {
    try {
      Optional<Module> module = vectorModule();
      if (module.isEmpty() || !COMPILES_VECTORS) {
        return 0;
      }
      Kernels.class.getModule().addReads(module.get());
      return (Integer) Class.forName(VECTOR_KERNEL).getDeclaredMethod("usefulBits").invoke(null);
    } catch (ReflectiveOperationException | LinkageError e) {
      // The incubating API has changed under us; the portable kernel gives the same answers.
      return 0;
    }
  }

  private static Optional<Module> vectorModule() {
    try {
      return Optional.of(Class.forName("jdk.incubator.vector.ShortVector").getModule());
    } catch (ClassNotFoundException e) {
      return Optional.empty();
    }
  }
}
