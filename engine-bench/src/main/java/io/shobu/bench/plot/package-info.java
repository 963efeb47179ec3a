/** Not API. Line plots as SVG. */
@NullMarked
package io.shobu.bench.plot;

import org.jspecify.annotations.NullMarked;
