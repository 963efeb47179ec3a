package io.shobu.console;

/**
 * Loads the JDK's incubating Vector API, which the engine's fast kernel needs. The usual way,
 * {@code --add-modules}, prints a warning that strict clients count as a failure.
 */
public final class VectorModule {
  private VectorModule() {}

  /**
   * Call this before any engine class is used. It needs {@code Add-Exports:
   * java.base/jdk.internal.module} in the manifest of the jar that was started.
   *
   * @return whether the module is there; if not, the engine uses its portable kernel
   */
  public static boolean load() {
    try {
      Class.forName("jdk.internal.module.Modules")
          .getMethod("loadModule", String.class)
          .invoke(null, "jdk.incubator.vector");
      return true;
    } catch (ReflectiveOperationException | RuntimeException | LinkageError e) {
      return false;
    }
  }
}
