import org.jspecify.annotations.NullMarked;

/**
 * The rules of Shobu and an engine that plays it. Only the exported packages are API; everything
 * under {@code io.shobu.internal} may change in any release.
 */
@NullMarked
@SuppressWarnings("module") // The modules that share its internals are built after it.
module io.shobu.core {
  requires transitive com.google.common;
  requires static transitive org.jspecify;
  requires static com.fasterxml.jackson.annotation;
  requires org.slf4j;

  exports io.shobu;
  exports io.shobu.book;
  exports io.shobu.coach;
  exports io.shobu.diagram;
  exports io.shobu.rules;
  exports io.shobu.search;
  exports io.shobu.json to
      com.fasterxml.jackson.databind,
      tools.jackson.databind,
      io.shobu.protocol,
      io.shobu.bench;
  exports io.shobu.puzzle to
      io.shobu.bench;
  exports io.shobu.text to
      io.shobu.protocol,
      io.shobu.bench;
  exports io.shobu.internal.board to
      io.shobu.bench;
  exports io.shobu.internal.book to
      io.shobu.bench;
  exports io.shobu.internal.eval to
      io.shobu.bench;
  exports io.shobu.internal.search to
      io.shobu.bench;
  exports io.shobu.internal.search.limits to
      io.shobu.bench;
  exports io.shobu.internal.search.ordering to
      io.shobu.bench;
  exports io.shobu.internal.search.params to
      io.shobu.bench;
  exports io.shobu.internal.search.tt to
      io.shobu.bench;
}
