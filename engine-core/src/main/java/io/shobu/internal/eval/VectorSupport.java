package io.shobu.internal.eval;

import com.google.common.base.Suppliers;
import java.util.Optional;
import java.util.function.Supplier;

/** Reaches the vector kernel by reflection, since it is compiled apart from all other classes. */
final class VectorSupport {
  private static final String KERNEL = "io.shobu.internal.eval.VectorKernel";
  private static final Supplier<Integer> BITS = Suppliers.memoize(VectorSupport::findBits);

  private VectorSupport() {}

  /** Whether the JVM has the Vector API. Asking initialises none of it, which would be slow. */
  static boolean hasModule() {
    return module().isPresent();
  }

  /** The width of the vectors to use, or 0 for none. */
  static int bits() {
    return BITS.get();
  }

  static Kernel newKernel(ColumnBlock block, int slots) {
    try {
      return Class.forName(KERNEL)
          .asSubclass(Kernel.class)
          .getDeclaredConstructor(ColumnBlock.class, int.class)
          .newInstance(block, slots);
    } catch (ReflectiveOperationException e) {
      if (e.getCause() instanceof OutOfMemoryError full) {
        throw full;
      }
      throw new IllegalStateException("the vector kernel cannot be made", e);
    }
  }

  private static int findBits() {
    Optional<Module> module = module();
    if (module.isEmpty()) {
      return 0;
    }
    VectorSupport.class.getModule().addReads(module.get());
    try {
      return (Integer) Class.forName(KERNEL).getDeclaredMethod("usefulBits").invoke(null);
    } catch (ReflectiveOperationException | LinkageError e) {
      // The incubating API has changed under us; the portable kernel gives the same answers.
      return 0;
    }
  }

  private static Optional<Module> module() {
    try {
      ClassLoader loader = VectorSupport.class.getClassLoader();
      return Optional.of(
          Class.forName("jdk.incubator.vector.VectorSpecies", false, loader).getModule());
    } catch (ClassNotFoundException e) {
      return Optional.empty();
    }
  }
}
