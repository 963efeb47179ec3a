import org.jspecify.annotations.NullMarked;

/**
 * Matches and tournaments. Only the exported package is API; the rest is open so that Jackson and
 * the report's templates can read it. The {@code shobu-bench} program runs on the class path.
 */
@NullMarked
@SuppressWarnings("requires-automatic") // Commons Math, JMH and TomlJ have no module descriptors.
open module io.shobu.bench {
  requires transitive io.shobu.protocol;
  requires static com.google.errorprone.annotations;
  requires static info.picocli;
  requires static jmh.core;
  requires com.samskivert.jmustache;
  requires commons.math3;
  requires java.management;
  requires org.slf4j;
  requires org.tomlj;

  exports io.shobu.bench.match;

  uses io.shobu.bench.work.Runner.Provider;
}
