/** Not API. Measures what the match runner itself costs in time and memory. */
@NullMarked
package io.shobu.bench.match.overhead;

import org.jspecify.annotations.NullMarked;
