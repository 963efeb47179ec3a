import org.jspecify.annotations.NullMarked;

/**
 * The rules of Shobu and an engine that plays it. Only the exported packages are API; everything
 * under {@code io.shobu.internal} may change in any release.
 */
@NullMarked
module io.shobu.core {
  requires transitive com.google.common;
  requires static transitive org.jspecify;
  requires org.slf4j;

  exports io.shobu.book;
  exports io.shobu.coach;
  exports io.shobu.rules;
  exports io.shobu.search;
}
